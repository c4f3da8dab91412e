## Home

home-example = Play the example fight
home-new = New fight
home-new-about = Build it here, with no file.
home-import-about = Drop a spreadsheet, a fight file or Foundry actors on the page.
home-saved = Saved fights
home-none = None yet. Each fight saves itself, at every move.
home-current = on the table
home-resume = Resume
home-review = Review
home-data = Your data
home-data-about = Everything stays on this computer, in
bin = Bin
bring-back = Bring back
backup = Download a backup
restore = Restore a backup
restore-about = The backup replaces all your campaigns, with their heroes, rules and fights, and the whole library. A copy of what is replaced is first put in the data folder.
restore-choose = Choose the backup
restore-confirm = Replace everything
restore-done = Backup restored. The previous state is kept in { $path }

## The library

shelf-heroes = Heroes
shelf-profiles = Rouage profiles
shelf-weapons = Custom weapons
shelf-encounters = Prepared encounters
shelf-empty = Nothing here yet.
new-heroes = New hero
new-profiles = New profile
new-weapons = New weapon
new-encounters = New encounter
bin-library = Bin and earlier versions
library-play = Play
library-saved = “{ $name }” is in the library.
library-deleted = “{ $name }” is in the bin.
export-library = Export as a spreadsheet
export-template = Download the spreadsheet template
export-template-name = NOC template
keep-encounter = Keep the encounter in the library
keep-combatant = Keep in the library
keep-too = Keep in the library too
taken = This name is already in the library
taken-if = If this name is already in the library
taken-all = For all the names that are taken:
taken-replace = Replace
taken-keep_both = Keep both
taken-skip = Keep the old one

## Sheets and the table

add-title = Add to the fight
add-hero = New hero
add-rouage = New Rouage
add-saved = From the library
add-done = You have added { $who }.
add-search = Or click a profile from the library. Search:
add-twin = Add a copy
remove-combatant = Remove from the fight
sheet-hint = Action: how many dice are allowed. Armour: combat suit 1, heavy armour 2 and bulky. A minor Rouage has { $minor } max wounds.
key-adds_constitution = Adds Constitution
weapon-add = Add a weapon
weapon-own = Custom weapon
weapon-details = damage, shots, mastery…
empty-hands = Empty hands
table-title = Set the table
fight-name = Name of the fight
conditions-about = Conditions: darkness, wind, fog. They add to the required level of every attack.
option-map = Play with a map and positions
option-odds = Show the odds before each roll, to the whole table
map-title = The map’s scenery
axis-x = x (m)
axis-y = y (m)
zone-width = Width (m)
zone-height = Height (m)
picture = Background picture
picture-width = Real width (m)
picture-load = Set as background

## Players


## Import

import-title = Import files
import-about = Drop your files anywhere on the page. You will see what was read before anything is saved.
import-choose = Choose files
import-kinds = Spreadsheets (xlsx, ods, xls, CSV), fight files (YAML, JSON), actors and weapons exported from Foundry VTT, and another table’s campaigns and encounters (nocpack).
which-side-title = Which side are they on?
which-side-about = There is no “Side” column in { $file }. Your answer holds for all its rows; to mix sides, add that column.
preview-title = Here is what was read
preview-about = Nothing is saved yet. Each of the buttons below brings the heroes into the campaign and puts the rest in the library.
preview-warnings = To check
preview-minor = Minor Rouage ({ $wounds } wounds)
preview-new = Start a fight with them
preview-new-map = Create a fight on this map
preview-replay = Resume this fight
preview-add = Add to the current fight
preview-library = Library only

## The simulator

simulate-title = Gauge “{ $name }”
simulate-heroes = Heroes’ tactics
simulate-enemies = Enemies’ tactics
simulate-distance = Distance (m)
simulate-rounds = Max rounds
simulate-runs = Number of fights
simulate-what-if = What about more or fewer enemies?
simulate-again = Run again
simulate-stop = Stop
simulate-progress = { $played } { $played ->
    [one] fight
   *[other] fights
    } of { $asked }
simulate-lengths = Length of the fight, in rounds

## Help

help-title = The rules, as the table applies them
help-back = Back to the fight
help-keys = The Loi’s shortcuts
help-armoury = The armoury
keys-travel = Undo, redo (Ctrl+Z and Ctrl+Y too)
keys-wait = Wait
keys-act = Prepare, take cover
keys-other = “Other action”: try what isn’t in the list
keys-autoplay = Play this Rouage for me
keys-initiative = Roll the Rouages’ initiative
keys-digits = During a test or an attack: roll that many dice, or take the choice of that rank (0 for the first)
keys-react = Don’t react, parry, dodge
keys-reserves = Tick Vécu, Espoir
keys-cancel = Cancel the attack, test or struggle in progress
keys-dialogs = Add someone, gauge, set the table, invite
keys-map = On a token of the map (Tab key): move it a metre. Enter confirms, or targets it.
simulate-limit = Past { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }, a fight counts as a draw.

## Encounters

preview-campaign = Add to the campaign
preview-no-fight = Save without a fight
