# A turn's card

range = Range
target-too-far = out of reach
target-behind-wall = behind a wall
target-refused = not allowed
more-targets = { $count } more…
explain = Details and working
chances-assume = Chances to hit if { $who } rolls every die ({ $count }), with no Vécu or Espoir, and the target doesn’t react.
do-moves = Move
effect-moves = Walk, sneak, run
do-rest = More
effect-rest = Every action
compose-attack = Custom attack
effect-compose = Any distance or modifier

# Dice and advantages

dice-of = Dice: { $who }
hit-several = Hit { $names }

# The Loi's orders

to-group = All ×{ $count }
to-group-about = The same order for the whole group, each in turn; the table rolls their dice.
own-dice = Choose the dice
own-dice-about = To choose the Rouages’ dice yourself, or roll real ones. Otherwise one click on the target plays the whole attack.
keys-group = Tick “All”: the next order is for the whole group
keys-faces = With real dice: the faces, with spaces between them (0 is 10), then confirm
keys-fold = Fold the open panel
keys-help = Open this help
