## The classes of order 6 (lessons “euler” and “fair-match”).

sort-and-search = Sort and search
# $reduced is a number, already written in groups.
# $reduced (String), $classes (Number)
classes-found = The { $reduced } reduced squares fall into { $classes } classes.
# $count (Number)
classes-with-mate = Classes with a mate: { $count }.
# $count (Number)
classes-shaded = Classes that can be shaded fairly: { $count }.
# $count (Number)
transversal-count =
    { $count ->
        [one] { $count } transversal
       *[other] { $count } transversals
    }
# $count (Number)
shading-count =
    { $count ->
        [one] { $count } shading
       *[other] { $count } shadings
    }
# Follows the caption of the one square that is cyclic.
is-cyclic = (cyclic)
# The caption of a square that has no fair shading.
no-shading = impossible

## Players in a line (lessons “cycle” and “line-up”).

# What a screen reader calls the arrow from a player to the next in line.
beat = beat
# The same, where the arrow points backward.
lost-to = lost to
# $loser (String), $winner (String)
but-lost = But { $loser } lost to { $winner }.
# $first (String), $second (String)
change-places = Swap { $first } and { $second }
sits-out = Sits out the first round
# $names (String)
cup-winners = Winners so far: { $names }.
# $count (Number)
arrows-backward = Arrows that point backwards: { $count }.
# $player (String)
next-comes = Where can { $player } stand?
# A button in a gap of the line.
here = Here

## The list of lessons.

lessons-lead = There is something to do at every step, and a finished step gets a tick in this browser.
lessons-to-plans = For a whole class, there are ready lesson plans.
section-squares = Latin squares
section-uses = Latin squares at work
section-algebra = Algebra and proof
section-tournaments = Tournaments
section-problems = Problems and puzzles
# $age (Number)
lesson-from-age = Age { $age }+
# $minutes (Number)
lesson-minutes = { $minutes } min
# $done (Number), $steps (Number)
steps-ticked = Steps finished: { $done } of { $steps }
# $step (String)
step-ticked = { $step } (finished)
clear-progress = Clear my progress
progress-cleared = The ticks and the work on the steps have been cleared.

## A lesson’s notes for the teacher.

# A link to them.
notes-link = Notes
# $lesson (String)
notes-on-lesson = Notes on “{ $lesson }”
notes-questions = Key questions
notes-mistakes = Usual mistakes
notes-support = Support
notes-extension = Extension
notes-solution = Solution
notes-solution-help = The solution is printed only while it is unfolded.

## The frame around a step.

conclusion-heading = Conclusion
show-conclusion = Show the conclusion
hide-conclusion = Hide the conclusion
conclusion-keys = Press B, the full stop or a clicker's blank-screen button
steps = Steps
step-back = Back
step-on = Next
next-lesson = Next lesson
all-lessons = All lessons
# A button that starts a presentation.
present = Present
stop-presenting = End the presentation
to-workbench = Open in the workbench
