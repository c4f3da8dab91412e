## Everywhere

nav = Menu
nav-home = Home
nav-fight = Fight
nav-library = Library
nav-invite = Players
nav-help = Help
nav-help-keys = Help and shortcuts
nav-screen = Shared screen
nav-other-fight = Change fight
other-language = Français
error-title = Request denied
offline = Disconnected. Nothing is lost: reconnecting…
unreachable = The table does not answer. Check that noc is still running, then try again.
unofficial = An unofficial aid. NOC belongs to Sethmes Éditions.
shortcut = Shortcut: { $keys }
close = Close
save = Save
add = Add
edit = Edit
copy = Copy
delete = Delete
remove = Remove
erase = Clear
export = Export
search = Search
undo = Undo
redo = Redo

## A fight

idle = The Loi has not opened a fight yet.
order = Order of play
stage = Current decision
journal = Journal
journal-whole = Whole journal and export
sheet = My sheet
pass = pass { $number }/{ $passes }
phase-preparation = Preparation
phase-initiative = Initiative
phase-ended = Over
budget = { $count } minor { $count ->
    [one] action
   *[other] actions
    } left
budget-main = { $count } { $count ->
    [one] action
   *[other] actions
    } left, the main one included
banner-yours = Over to you, { $who }!
banner-waiting = Waiting for { $names }
banner-loi = The Loi is playing
banner-preparation = The Loi is preparing the fight
banner-ended = The fight is over
phone-online = online
phone-offline = offline
waiting-online = on their phone
waiting-offline = phone offline
correct = Correct { $who }
simulate = Gauge
autoplay = Play for me
end-fight = End the fight
winner-heroes = No enemy left standing
winner-enemies = No hero left standing
winner-nobody = Nobody left standing
preparation-empty = Add the heroes and their opponents. Players see nothing of the Rouages until the fight begins.
preparation-about = Click a name to correct its sheet. “Gauge” measures how dangerous the fight is, and can tune it.
begin = Begin the fight
initiative-about = One Instinct test each. Click a name to choose its dice or enter real ones.
initiative-rouages = Roll for { $count ->
    [one] the Rouage
   *[other] the { $count } Rouages
    }
initiative-all = Roll for everyone
initiative-heroes = Roll for the remaining heroes
summary-title = Summary, after { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }
summary-hits = Hits / attacks
summary-dealt = Wounds dealt
summary-next = Next fight
export-journal = Export the journal
export-fight = Export the fight

## A turn

ask-turn = { $who }’s turn
cost-main = main
cost-minor = minor
cost-free = free
do-attack = Attack
do-move = Move
do-sneak = Sneak
do-run = Run
do-handle = Draw / Stow
do-draw = Draw
do-stow = Stow
do-take_cover = Take cover
do-prepare = Prepare
do-drop_prone = Drop prone
do-reload = Reload
do-delay = Delay
do-extinguish = Extinguish
do-wait = Wait
do-parry = Parry
do-dodge = Dodge
do-no-reaction = Don’t react
effect-attack = A Combat test: choose the target
effect-move = Up to { $metres } m
effect-move-down = Stand up, on the spot
effect-sneak = { $metres } m, keeping the cover taken
effect-sneak-down = Crawl { $metres } m
effect-run = Up to { $metres } m
effect-run-down = Stand up and run { $metres } m
effect-handle = A weapon or an object
effect-take_cover = +1 against shots, until the next turn
effect-prepare = +1 if the next action is an attack
effect-drop_prone = +1 against shots, −1 in melee
effect-reload = Refills the weapon in hand
effect-delay = Initiative +{ $delay_bonus } from the next round
effect-extinguish = Stops burning
effect-wait = Keeps actions for reactions
weapon = Weapon
target = Target
object = Another object
no-target = Nobody to attack.
other-targets = Other targets
held-about = Held: acting first needs a Constitution test of at least { $level }.
move-about = Tap the map or drag the token
move-cover = What cover on arrival?
cover-auto = from the map
cover-none = In the open
cover-kept = The same

## An attack

attack-title = { $who } attacks { $target }
unseen-target = an unseen target
unseen-someone = Someone unseen
cancel-attack = Cancel the attack
cancel-action = Cancel the action
required = Required level
required-short = needs { $level }
modifier-about = Your modifier on the required level
steps = Steps of the attack
step-1 = Declaration
step-2 = Reaction
step-3 = Vécu
step-4 = Dice
step-5 = Margin
step-6 = Result
ask-react = { $who }: react?
ask-vecu = { $who }: spend Vécu?
ask-initiative = { $who }: initiative dice
ask-struggle = { $who }: struggle dice
ask-attack = { $who }: attack dice
ask-reaction = { $who }: reaction dice
ask-quantum = { $who }: Quantum dice
ask-protection = { $who }: seek protection?
ask-reroll = { $who }: reroll?
ask-extra = { $who }: extra die?
ask-singularite = { $who }: cancel Fiel?
ask-advantages = { $who }: advantages
roll-base = With no dice:
roll-about = each { $count ->
    [one] { $highest }
   *[other] { $lower } or { $highest }
    } adds 1
dice-count = { $count ->
    [0] No dice
    [one] 1 die
   *[other] { $count } dice
    }
toggle-vecu = Vécu: +1 ({ $left } left)
toggle-espoir = Espoir: +{ $espoir_dice } { $espoir_dice ->
    [one] die
   *[other] dice
    } ({ $left } left)
react-about = A reaction is a Movement test ({ $level }) that comes off the attack. It costs one of the round’s actions.
react-level-about = A reaction takes the Movement level ({ $level }) off the attack, with no dice. It costs one of the round’s actions.
about-struggle = It takes at least { $level } to act.
about-protection = { $wounds } { $wounds ->
    [one] wound is
   *[other] wounds are
    } coming. For one Espoir ({ $espoir } left), each success on { $protection_dice } dice cancels one.
about-quantum = A hit: the successes, less the target’s Light, add to the damage.
about-reroll = A long weapon: tick the dice to reroll, once only.
about-advantages = Margin { $margin }: each point gives +1 damage (Précision) or one more hit (Étendue).
about-vecu = The target reacts. A point of Vécu adds 1 to the attack ({ $left } left).
about-extra = Each { $extra_die_on } offers one more die.
about-singularite = Each { $fiel_on } adds a drop of Fiel, which one Singularité cancels ({ $left } left).
vecu-no = No Vécu
vecu-yes = Spend 1 Vécu
extra-no = Stop here
extra-yes = Roll { $count } { $count ->
    [one] die
   *[other] dice
    }
singularite-no = Let { $count } { $count ->
    [one] drop
   *[other] drops
    } fall
singularite-yes = Cancel { $count } { $count ->
    [one] drop
   *[other] drops
    }
protect-no = Take it
protect-yes = Spend 1 Espoir
reroll-no = Keep
reroll-yes = Reroll the ticked dice
advantages = Précision { $precision } · Étendue { $spread }
share-hits = …sharing out the hits
shared-odds = These odds are for the main target, { $target }.
spread = Étendue
other-spread = …with another amount of Étendue
hit-number = Hit { $number }
real-dice = Enter real dice
real-faces = Faces rolled
real-confirm = Confirm
bad-faces = Enter the faces of your dice, from 1 to 10, with spaces between. For example: 8 3 10.

## Odds

column-hit = Hit
column-avoid = Avoid
column-success = Succeed
column-mean_result = Mean result
column-mean_wounds = Wounds
column-put_out = Out
column-fiel_risk = Fiel
column-overflow = Over­flow
about-hit = The chance, extra dice included
about-mean_wounds = The target’s mean wounds
about-put_out = The chance that the target falls
about-fiel_risk = The chance of at least one { $fiel_on }
about-overflow = The chance that the Fiel overflows and Menace rises, with everyone’s rolls in progress
odds-estimated = Estimate
odds-for-players = Odds from what you know: a Rouage is taken to be ordinary (Action { $action }, Talents { $talent }, no armour, out at { $wounds } wounds).

## The map

map-on = Play with a map
map-off = Play without a map
map-draw = Draw cover { $cover }
map-settings = Scenery
map-fit = See the whole map
map-out = Zoom out
map-in = Zoom in

## Notices

undone = Undone: { $what }
unsaved = Your changes are not saved. To drop them, click Close.
shocked-about = { $shocked_at } { $shocked_at ->
    [one] wound
   *[other] wounds
    } or more: one die fewer
crippled-about = { $crippled_at } { $crippled_at ->
    [one] wound
   *[other] wounds
    } or more: one die fewer, and every Talent is 1 lower
undone-more = { $first } (and { $count ->
    [one] 1 more change
   *[other] { $count } more changes
    })
