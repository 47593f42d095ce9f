## Tables of numbers.

# What a screen reader says after a cell that an argument points to.
figure-cell-lit = (marked)
figure-cell-wrong = (breaks the rule)
# $row (Number), $column (Number), $content (String)
figure-cell = Row { $row }, column { $column }: { $content }

## Testing a conjecture.

inquiry-choose = Choose a conjecture, then test it.
# $case (String)
inquiry-refuted = You have found a counterexample: { $case }. Choose another conjecture.
# $rivals (Number)
inquiry-rivals = { $rivals ->
    [one] It fits so far, but so does one other. Find a case on which they disagree.
   *[other] It fits so far, but so do { $rivals } others. Find cases on which they disagree.
}
inquiry-alone = Your cases rule out all the other conjectures.
# These two head the lists of the cases tried.
inquiry-holds = Yes for
inquiry-fails = No for

## Building a proof.

proof-so-far = The proof so far
proof-complete = The proof is complete.
proof-answer = Your answer
proof-check = Check
proof-needs-number = Type a whole number.
# $number (String), $hint (String)
proof-not-that = It is not { $number }. { $hint }
