## The lesson’s card in the list.

lesson-field-trial-title = Fisher’s field trial
lesson-field-trial-summary = Why a Latin square beats plots drawn at random, and when it does not.

## The step “seasons”.

lesson-field-trial-seasons-title = Five varieties of wheat
lesson-field-trial-seasons-story = In the 1920s Ronald Fisher asked how to compare crops on uneven soil. Our varieties A to E are secretly all the same, so any gap between their totals is an error. Luck changes each plot by up to 3 kg.
lesson-field-trial-seasons-task = Predict the fairest layout. Sow strips once, and each of the others three times.
lesson-field-trial-seasons-moral = Strips always favour the variety with the best row. Random plots favour nobody in the long run, but may do so in one season. The [Latin square](latin-square) looks better, though a few seasons could mislead us.

## The step “simulation”.

lesson-field-trial-simulation-title = Two thousand seasons
lesson-field-trial-simulation-story = Each season has a new layout and new luck. Its error is A’s total minus B’s. The typical error is the square root of the mean squared error, and “clearly better” means over 10% smaller.
lesson-field-trial-simulation-task = Choose a conjecture, then test it on the three fields.
lesson-field-trial-simulation-moral = On the slope, the Latin square cuts the typical error to about a third. On even soil it gains nothing, and with a diagonal strip it does somewhat worse than random plots.

## The step “cancel-proof”.

lesson-field-trial-cancel-proof-title = Proof: the slope cancels
lesson-field-trial-cancel-proof-story = On the slope, a plot yields 20 kg, plus an amount for its row, plus an amount for its column, plus luck. The picture shows those two amounts.
lesson-field-trial-cancel-proof-task = Prove that the slope cannot favour any variety in a Latin square.
lesson-field-trial-cancel-proof-moral = The argument works for any amounts, so the farmer need not measure the soil. It only needs a row’s amount and a column’s amount to add.

## The step “variance-proof”.

lesson-field-trial-variance-proof-title = Proof: the error is smaller
lesson-field-trial-variance-proof-story = The [variance](variance) of an error whose mean is 0 is the mean of its square. When independent errors are added or subtracted, their variances add.
lesson-field-trial-variance-proof-task = Work out the Latin square’s error, and compare it with that of random plots.
lesson-field-trial-variance-proof-moral = The theory gives 6.3 kg, and the simulation agrees. Fisher’s advice was to balance the differences that you can foresee, and to draw the square at random to guard against the rest.

## For the teacher.

lesson-field-trial-topic = Statistics and experiments
lesson-field-trial-questions =
    Why do we test the layouts on varieties that are all the same?
    Random plots are fair on average. Why is that not enough for a farmer with one season?
    If A beat B by 20 kg on the slope, would you believe that it is better? Answer for each layout.
    What could the rows and columns stand for in a tasting, or in a test of car tyres?
lesson-field-trial-mistakes =
    Pupils confuse bias with spread. Strips are biased; the other two layouts are centred on 0 and differ in spread.
    They take a small difference between two simulations for a real one. Change the seed on the even field to show how much the figures move.
    They subtract variances when totals are subtracted, or add standard deviations.
    They conclude that a Latin square always helps. It removes only differences between whole rows and whole columns.
lesson-field-trial-support =
    Add up the soil under A and under B by hand, for one random layout and one Latin square.
    Read the chart by its width alone: a narrower heap means smaller errors.
    Leave out step 4 if the class has not met variance. Steps 1 to 3 need only addition.
lesson-field-trial-extension =
    Design a field on which one particular Latin square is as unfair as possible. Why does drawing the square at random protect against it?
    Test five fertilisers on the same 25 plots as well. (Use an orthogonal square.)
    Random plots add `10/24` of the sum of the soil’s squared deviations from its mean to the variance. Check this against the simulation. (On the slope the sum is 650, so the typical error is 17.6 kg.)
lesson-field-trial-solution =
    Step 1: strips give a gap of about 60 kg. Latin squares usually give the smallest gaps.
    Step 2: it is better when whole rows or columns differ. In theory the typical errors of random plots and of a Latin square are 17.6 and 6.3 kg on the slope, 6.3 kg for both on even soil, and 16.7 and 20 kg with the diagonal strip.
    Step 3: every variety gets 30 kg from the rows and 20 kg from the columns, so the soil cancels in a difference.
    Step 4: one plot’s luck has variance 4, and ten plots give 40. Random plots add the soil’s variance to that.

## The layouts and the fields.

trial-strips = Strips
trial-random = Random plots
trial-latin = Latin square
trial-field = Field
trial-sloping = Slope
trial-even = Even soil
trial-diagonal = Diagonal strip
trial-seed = Random seed
# $field (String), $seed (Number)
trial-case = { $field }, seed { $seed }

## Conjectures. Each ends the sentence that the opening begins.

trial-opening = A Latin square is clearly better than random plots…
trial-when-always = on every field.
trial-when-uneven = whenever the soil is uneven.
trial-when-lines-differ = when whole rows or columns differ.
trial-when-never = on no field at all.

## Captions and remarks.

trial-soil = What the soil would yield, in kg
trial-harvest = This season’s harvest, in kg
trial-luck = One season’s luck, in kg
trial-effects = Row amount + column amount, in kg
# $sums (String)
trial-effect-sums = Rows and columns together, in kg. { $sums }
trial-choose = Choose a layout to sow the field.
trial-gaps = The gap between the best and the worst total in each season, in kg
# $totals (String), $gap (Number)
trial-totals = The totals are { $totals }. The gap is { $gap } kg.
# $layout (String), $error (String)
trial-typical = { $layout }: typical error { $error } kg
trial-axis-error = Error: A’s total minus B’s total (kg)
# $seasons (Number)
trial-axis-seasons = Seasons out of { $seasons }

## The proof “cancel”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-cancel-plots-question = What do we know about the plots of variety A?
proof-cancel-plots-line = A has one plot in each row and one in each column.
proof-cancel-plots-slip-1 = Each of A’s plots has soil of average quality.
proof-cancel-plots-reason-1 = Some are rich and some are poor. Look at where they are.
proof-cancel-plots-slip-2 = A has the same five plots in every Latin square.
proof-cancel-plots-reason-2 = The square is drawn afresh each season. What is true of all Latin squares?

proof-cancel-rows-question = How many kilograms do the rows add to A’s total?
proof-cancel-rows-line = So A gets every row’s amount once, which makes 30 kg, and every column’s once, which makes 20 kg.
proof-cancel-rows-hint = Add the first number in each of A’s plots.

proof-cancel-subtract-question = What is left when we subtract B’s total from A’s?
proof-cancel-subtract-line = B gets the same amounts, so only luck is left in the difference.
proof-cancel-subtract-slip-1 = B gets the same amounts, so the difference is exactly 0.
proof-cancel-subtract-reason-1 = The soil cancels, but a plot’s yield has one more part.
proof-cancel-subtract-slip-2 = B has other plots, so some of the slope is left in the difference.
proof-cancel-subtract-reason-2 = B also has one plot in each row and column. Add up its amounts.

proof-cancel-random-question = Why does this argument fail for random plots?
proof-cancel-random-line = With random plots a variety can miss a row, so the soil need not cancel.
proof-cancel-random-slip-1 = With random plots one variety may get more plots than another.
proof-cancel-random-reason-1 = Every variety still gets five plots. Only their places are drawn.
proof-cancel-random-slip-2 = With random plots the variety that is drawn first gets better soil on average.
proof-cancel-random-reason-2 = The draw treats all varieties alike. The trouble is what can happen in one season.

## The proof “variance”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-variance-plot-question = A plot’s luck is −3, −2, −1, 0, 1, 2 or 3 kg, with equal chances. What is its variance?
proof-variance-plot-line = One plot’s luck has variance `28/7 = 4`.
proof-variance-plot-hint = Square the seven values, add them, and divide by 7.

proof-variance-totals-question = In a Latin square the error is the luck of A’s five plots minus that of B’s five.
proof-variance-totals-line = A Latin square’s error has variance `5·4 + 5·4 = 40`, so it is typically `√40` kg.
proof-variance-totals-slip-1 = A Latin square’s error has variance `5·4 − 5·4 = 0`, so it is typically 0 kg.
proof-variance-totals-reason-1 = B’s luck does not undo A’s. Subtracting an independent error adds uncertainty.
proof-variance-totals-slip-2 = A Latin square’s error has variance `(10·2)² = 400`, so it is typically 20 kg.
proof-variance-totals-reason-2 = That adds the typical errors, as if all ten plots pulled the same way. Add the variances.

proof-variance-random-question = With random plots, the error has the same luck and an independent part from the soil.
proof-variance-random-line = Random plots add the variance of the soil’s part, so their error has a variance of more than 40.
proof-variance-random-slip-1 = The soil’s part is 0 on average, so the variance of random plots is also 40.
proof-variance-random-reason-1 = Its mean is 0, but the mean of its square is not.
proof-variance-random-slip-2 = The soil’s part may offset the luck, so the variance of random plots is under 40.
proof-variance-random-reason-2 = It adds to the luck just as often. A variance is never negative.

proof-variance-limit-question = What did we assume about the soil?
proof-variance-limit-line = This holds if the soil is a row’s amount plus a column’s amount, and is not the same everywhere.
proof-variance-limit-slip-1 = This holds only if the soil improves by equal steps from row to row.
proof-variance-limit-reason-1 = Any five amounts would cancel, because each variety gets each of them once.
proof-variance-limit-slip-2 = This holds for any soil at all, as long as the square is drawn at random.
proof-variance-limit-reason-2 = Remember the diagonal strip: one variety can get several of its rich plots.
