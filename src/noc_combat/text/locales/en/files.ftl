## Where a problem is

file-problem = { $where }: { $message }
file-line = line { $line }
file-cell = cell { $cell }
file-step = step { $step }
file-guess = { $value }: did you mean { $guess }?
file-known = “{ $value }” is not in the list: { $known }.
file-warning = Warning, { $message }
file-more-problems = There are more faults: fix these first.

## The file itself

file-not-found = There is no such file.
file-folder = This is a folder: name the files in it.
file-forbidden = This file is protected, or open in another program.
file-unreadable = This file can’t be read.
file-empty = This file is empty.
file-nobody = This file holds no combatant.
file-not-text = This is not a fight file (YAML, JSON), a spreadsheet (xlsx, ods, xls, CSV) or an export from Foundry.
file-is-backup = This is a backup, or another database. A backup is opened on the home page, with “Restore a backup”.
file-is-pdf = This is a PDF, which the table doesn’t read: copy the sheets into the spreadsheet template.
file-is-document = This is a word processor’s document or a presentation: copy the sheets into the spreadsheet template.
file-is-archive = This is an archive: unpack it, then choose the files that it holds.
file-is-journal = This is a journal or another Markdown text, meant for reading. The file that imports again comes from “Export the fight”.
file-is-nedb = This is one of Foundry’s databases (NeDB). In Foundry, right-click each actor or weapon, then “Export Data”.
file-is-markup = This is a web page or an XML document. If it is a table, open it in a spreadsheet program and save it as xlsx or ods.
file-is-text = Despite its name, this file is text and not a workbook, and it has no “Name” and “Side” columns. Open it in a spreadsheet program and save it as xlsx or ods.
file-not-a-fight = A fight file has a line “combatants:”, followed by their list.
file-bad-encoding = Some characters can’t be read: save the file as UTF-8.
file-control-character = There is an invisible control character here: type this text again.
file-newer-format = This file is in format { $value }, and this version reads format { $known }: update noc-combat.
file-unknown-format = There is no format { $value }: write “format: { $known }”.

## Limits

file-too-big = A file may weigh { $limit } MB at most.
file-too-big-unzipped = A workbook may weigh { $limit } MB at most once unzipped.
file-too-deep = Lists and keys may nest { $limit } deep at most.
file-too-many-nodes = A file may hold { $limit } values at most, YAML aliases expanded.
file-too-many-steps = A script may have { $limit } steps at most.
file-too-many-weapons = A file may list { $limit } weapons at most.
file-too-many-columns = More than { $limit } columns are unknown or repeated: keep only the template’s.
file-too-many-parts = This text lists more than { $limit } items.
file-too-many-styles = This workbook holds too much formatting: save it as CSV, or copy its values into a new workbook.
file-text-too-long = This text is too long: even notes must fit in { $limit } characters.

## YAML and JSON

file-syntax = This line is badly written. Check its indentation and the space after each colon; a text that contains a colon goes in straight quotes.
file-syntax-tab = This line contains a tab: indent with spaces.
file-syntax-unclosed = A brace, bracket or quote opened here is not closed, or a comma is missing inside it.
file-syntax-escape = A backslash here stands for no character: double it or remove it.
file-several-documents = A file holds one fight: remove the “---” line or make two files.
file-unknown-alias = The alias *{ $value } refers to no anchor &{ $value } completed above.
file-key-twice = “{ $value }” is given twice: keep one.
file-unknown-key = Unknown key.
file-stray-word = Unknown key with no value. Between braces, a text that contains a comma goes in quotes, and a colon is followed by a space.

## Values

file-needs-keys = Keys and their values are needed here, as “key: value”.
file-needs-text = A single value is needed here, not a list or keys.
file-needs-number = A number is needed, not “{ $value }”.
file-needs-whole = A whole number is needed, not “{ $value }”.
file-ambiguous-number = “{ $value }” can be read two ways: write the number with no point or comma.
file-needs-flag = Yes or no is needed, not “{ $value }”.
file-needs-point = A position is two numbers, in metres: [4, 2.5], or 4; 2.5 in a spreadsheet.
file-missing = “{ $english }” is missing.
file-missing-side = The side is missing: hero, enemy, neutral or ally.
file-unknown-side = Unknown side.
file-which-side = A Rouage may be an enemy, a neutral or an ally: say which.
file-unknown-armor = Unknown armour (a number will do too).
file-unknown-weapon = Unknown weapon (outside the armoury, give its damage).
file-not-in-armoury = This weapon is not in the armoury.
file-unknown-trait = Unknown trait.
file-unknown-damage = Unreadable damage, “{ $value }”: write “3” or “Constitution + 2”.
file-trait-needs-level = { $key } needs a level, such as “{ $key } (2)”.
file-trait-takes-no-level = { $key } has no level: remove the number.
file-name-twice = Two combatants are called “{ $name }”: rename one, or use “count”.
file-weapon-twice = The weapon “{ $value }” is defined twice: rename one.

## Several files

file-name-in-two-files = “{ $name }” is already in { $other }: rename one of them.
file-two-scripts = Another file already has a script: only one can be replayed.
file-set-before = { $key }: the value from an earlier file is kept.

## Scripts

file-unknown-step = Unknown step.
file-unknown-reaction = Unknown reaction.
file-initiative-first = Initiative is the first step, or follows only what the Loi does before the fight: tests, harm, marks, Fiel.
file-pending-with-answers = A “pending” step gives no dice or reaction: they come in the next steps.
file-not-held = { $who } has no hold to struggle against here: remove “struggle”.
file-not-quantum = This weapon lacks the Quantum trait: remove “quantum”.
file-quantum-needed = The quantum weapon hits: give its { $count ->
    [one] die
   *[other] { $count } dice
    } under “quantum”.
file-protection-unused = { $who } was not about to be wounded: no Espoir is spent.
file-unused-after-miss = The attack misses: what was given for a hit is not spent.
file-unused-after-struggle = The struggle is lost: what was given for the attack is not spent.

## Spreadsheets

file-other-workbook = This format (Numbers, Pages, xlsb) is not read: export the table as xlsx or CSV.
file-password = This workbook has a password: save a copy without one.
file-bad-workbook = This is not a readable workbook: save it again as xlsx or CSV.
file-no-headings = The row of headings is missing, with at least “Name” and “Side”, then one combatant a row.
file-no-column = The “{ $key }” column is missing.
file-column-twice = The “{ $value }” column is there twice: keep one.
file-unknown-column = The “{ $value }” column is unknown and is not read.
file-marks-column = The column “{ $value }” is not read: marks are set during the fight, or in a fight file.
file-no-heading = This column has no heading: “{ $value }” is not read.
file-totals-ignored = The row “{ $value }” is taken for a row of totals, and is not read.
file-other-maximum = “{ $value }” doesn’t match this gauge’s maximum, which is { $most }.
file-row-ignored = “{ $value }” is taken for a comment.
file-row-too-long = This row has more cells than there are headings: put quotes around a text that contains the separator.
file-open-quote = A quote opened here is not closed, or the cell is too long.
file-sheet-ignored = The sheet “{ $value }” has no known headings and is not read.
file-sheet-hidden = The sheet “{ $value }” is hidden and is not read.
file-formula = The formula { $value } has not been calculated: open the workbook in a spreadsheet program and save it.
file-cell-error = This cell holds an error ({ $value }): fix its formula.
file-cell-date = The spreadsheet turned this cell into a date ({ $value }): format it as Text and type it again.
file-unknown-owner = No combatant is called “{ $value }”: its weapons are not read.

## Foundry

file-not-an-actor = A Foundry export of type “{ $value }” is not read: export a character, a Rouage, a creature or a weapon.
file-other-system = This Foundry actor has no Talents: it is not from the NOC system.
file-score-missing = { $key } is missing from the export: { $value } is used.
file-no-archetype = This hero has no archetype: check its Action and Talents.
file-several-archetypes = This hero has several archetypes: only the first counts.
file-unknown-theme = The chosen theme ({ $value }) is not in the archetype: check the Talents.
file-effect-ignored = The effect “{ $value }” is not an addition and is not counted: check { $key }.
file-weapon-ignored = { $weapon } is not imported: its damage, “{ $value }”, is neither a number nor Constitution plus a number.
file-trait-ignored = { $weapon }: the trait “{ $value }” is not understood and will have no effect.

## noc check

check-read = { $count ->
    [one] { $count } combatant
   *[other] { $count } combatants
    } read.
check-script = The script replays to its end ({ $count ->
    [one] { $count } step
   *[other] { $count } steps
    }).
check-weapon = { $weapon }: { $details }
check-not-mastered = not mastered

## noc play

play-state = State
play-gauges = Fiel { $fiel }, Menace { $menace }.
play-turn = Round { $round }, pass { $turn }: { $who } to play.
play-pending = A decision is awaited from: { $who }.
play-winner-heroes = No enemy is left standing.
play-winner-enemies = No hero or ally is left standing.
play-winner-nobody = Neither side is left standing.

## Workbooks that the table writes

file-sheet-combatants = Combatants
file-sheet-omitted = Left out
file-library-omits = This workbook leaves out encounters, other campaigns’ heroes, the Fiel and the Menace, pictures, marks, your house rules and the bin. A backup holds everything.
file-sample-enemy = Guard
file-sample-weapon = Blunderbuss
file-hint-range = From { $low } to { $high }.
file-hint-count = 3 gives Guard 1, Guard 2 and Guard 3.
file-hint-armor = A number, Combat suit or Heavy armour.
file-hint-weapons = Names from the Armoury or Weapons sheet, separated by commas. Example: Revolver, Axe (not mastered).
file-hint-damage = 3, or Constitution + 2.
file-hint-traits = Example: Piercing, Multiple (2).
file-hint-shots = The capacity of a ranged weapon. Empty for a melee weapon.
file-hint-spare = The shots or grenades besides what is loaded. Empty not to count them.
file-sheet-armoury = Armoury
file-armoury-about = The weapons that the table knows: their name is enough. Describe any other in the Weapons sheet.
