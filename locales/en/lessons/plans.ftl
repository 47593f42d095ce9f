## A lesson plan’s page.

plan-unnamed = My lesson plan
# $stops (Number), $minutes (Number)
plan-size =
    { $stops ->
        [one] { $stops } stop
       *[other] { $stops } stops
    } · { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
plan-how-to-present = In Present, → or a clicker's forward button goes to the next stop. A conclusion shows only when you press B, the full stop or the clicker's blank-screen button.
minutes = Minutes
# The heading of the column that says what the class does.
the-class = What the class does
the-point = Points to bring out
traps = Common pitfalls
plan-make = Make your own plan
plan-edit = Change this plan
# A button that clears the work and the ticks on the plan’s stops, for the next class.
plan-afresh = Clear the last class's work
plan-not-copied = The browser does not allow copying automatically. Copy the link from the address bar.
# The link that leaves the last stop.
plan-finish = Finish
# $step (String), $needed (String), $lesson (String)
plan-relies-on = “{ $step }” builds on “{ $needed }”, from the lesson “{ $lesson }”. Put that step before it, unless the class has seen it already.

## A link that does not open.

plan-does-not-open = This lesson plan does not open
plan-damaged = The link is damaged or cut short. Copy the whole link again, or ask whoever sent it for a new one.
# $number (Number)
plan-unknown-step = Stop { $number } of the plan is a step that Quadrille does not have. The link may be damaged, or it may have been made by a newer version.
plan-no-such-stop = The link leads to a stop beyond the end of the plan. You can open the plan itself:
plan-see-ready = See the ready plans

## Making a plan.

plan-editor = Make a lesson plan
plan-editor-help = The link holds the whole plan, so bookmark it or send it to a colleague.
plan-view = View and print
plan-name = Name of the plan
plan-start-from = Start from a ready plan
# $plan (String)
plan-started-from = The stops are now those of “{ $plan }”.
plan-stops = Stops
plan-is-empty = The plan has no stops yet. Add steps from the lessons, or start from a ready plan.
# $most (Number)
plan-is-full = The greatest number of stops in a plan is { $most }.
plan-add-stops = Add stops
# $step (String)
plan-add = Add “{ $step }”
plan-add-puzzle = Add this puzzle
# Stands beside a step that has been added.
plan-has-it = in the plan
# Follows a stop’s number of minutes.
plan-minutes-unit = min
# $step (String)
plan-move-up = Move “{ $step }” up
# $step (String)
plan-move-down = Move “{ $step }” down
# $step (String)
plan-remove = Remove “{ $step }”
# $step (String)
plan-removed = “{ $step }” was removed.

## A puzzle as a stop.

exit-puzzle-title = Exit puzzle
exit-puzzle-story = This puzzle has exactly one solution, and you never need to guess.
exit-puzzle-task = Fill in the blanks so that every row and every column has each number once.
exit-puzzle-moral = A cell is forced when its row and its column rule out every number but one, or when a number has only one place left in a row or a column.
# $number (String), $order (Number), $difficulty (String)
exit-puzzle-source = Worksheet { $number } · { $order }×{ $order } · { $difficulty }
