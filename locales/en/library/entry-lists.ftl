### Reading entry lists, spreadsheets and rating lists.

## What a column can hold

list-column-name = Name
list-column-surname = Surname
list-column-given-name = Given name
list-column-rating = Rating
list-column-club = Club
list-column-team = Team
list-column-federation = Federation
list-column-title = Title
list-column-fide-id = FIDE ID
list-column-born = Born
list-column-sex = Sex
list-column-labels = Labels
list-column-national-rating = National rating
list-column-national-id = National ID
list-column-age = Age
list-column-section = Section
# Whether the entry fee has been paid.
list-column-paid = Paid
# The rounds in which a player has asked for a half-point bye.
list-column-byes = Requested byes
list-column-ignored = Leave out

## Why a list cannot be read

# $limit (Number)
list-error-too-many-players = A list can have at most { $limit } players.
list-error-too-many-lines = The text has too many lines that name no player to be an entry list.
# $line (Number), $columns (Number), $kilobytes (Number)
list-error-line-too-long = Line { $line }: a line can have at most { $columns } cells and { $kilobytes } kB.
# $line (Number), $limit (Number)
list-error-name-too-long = Line { $line }: a name can have at most { $limit } characters.
# $line (Number)
list-error-no-name-column = Line { $line }: no column is headed “Name”.
# $line (Number)
list-error-unclosed-quote = Line { $line }: a quotation mark is not closed.

## Why a spreadsheet cannot be read

spreadsheet-foreign = This file holds neither an XLSX or ODS spreadsheet nor a rating list.
spreadsheet-damaged = The spreadsheet or zip file is incomplete or damaged. Download or save it again.
spreadsheet-locked = The file is protected by a password. Save a copy without one.
# $megabytes (Number)
spreadsheet-too-large-unzipped = Unzipped, the spreadsheet is larger than { $megabytes } MB.
# $rows (Number), $columns (Number)
spreadsheet-too-many-cells = A sheet can have at most { $rows } rows and { $columns } columns.

## Why a rating list cannot be read

# $players (Number), $gigabytes (Number)
rating-list-error-too-large = A rating list can have at most { $players } players and, unzipped, { $gigabytes } GB.
# $limit (Number)
rating-list-error-too-deep = The file’s elements are nested more than { $limit } deep.
# $record (Number)
rating-list-error-not-a-player = Line or entry { $record } of the rating list is not laid out as FIDE writes it. Use the file as it was downloaded.
# $record (Number)
rating-list-error-damaged = The rating list is cut short or damaged at line or entry { $record }. Download it again.

## How a list was read

# $line (Number)
list-note-no-player = Line { $line } names no player and is left out.
# $line (Number), $value (String)
list-note-not-a-rating = Line { $line }: “{ $value }” is not a rating, so the player is unrated.
# $line (Number), $value (String), $column (String)
list-note-unreadable = Line { $line }: “{ $value }” cannot be read as “{ $column }”, and is left out.
# $line (Number), $value (String)
list-note-ambiguous-date = Line { $line }: in “{ $value }” either the day or the month could come first, so only the year is kept.
# $column (Number), $heading (String)
list-note-more-names = Column { $column }, “{ $heading }”, also holds names, and is not read.
# $line (Number)
list-note-unknown-headings = Line { $line } looks like headings and is left out. The columns are guessed from their cells, so check them.
# $lines (String)
list-note-hidden-rows = Players in rows that the spreadsheet hides are included. Row numbers: { $lines }.
# $name (String), $explanation (String)
list-note-sheet-too-large = The sheet “{ $name }” is too large, and is not read. { $explanation }
# $name (String), $players (Number)
list-note-third-team = “{ $name }” is neither of the event’s two teams, so its players ({ $players }) are left out. To enter them, correct the team’s name or leave out the Team column.
# $line (Number), $name (String), $other-line (Number)
list-note-duplicate = Line { $line }: { $name } is also in line { $other-line }.
