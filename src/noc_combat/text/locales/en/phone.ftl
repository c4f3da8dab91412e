tabs = Tabs
phone-nothing = Nothing to decide for now. This tab will call you when there is.
tab-action = Action
tab-map = Map
tab-sheet = Sheet
tab-order = Order
tab-story = Story
vital-actions = Actions

# Taking back

take-back = Take back
take-back-about = Take back my declaration
taken-back = Taken back: it cost you nothing.
refusal-nothing_to_take_back = There is no declaration to take back.
refusal-too_late_to_take_back = Too late to take it back: someone has answered, or dice were thrown. Only the Loi can still cancel it.
refusal-take_back_in_test = A test is in progress: wait until it is over to take this back.

# Advice

ask-advice = Advice
advised-reroll = Reroll { $dice }
advised-other = The first choice
advised-door = Open · { $door }
advice-door = It is on your way to the enemy.
advice-attack = From what you know, this attack promises the most.
advice-weapon = This weapon will do better than what you hold.
advice-stand = On your feet, you will move and strike better.
advice-closer = From closer, your attack will be worth far more.
advice-shelter = You will have better cover there.
advice-wait = No hurry: keep your action for a reaction.
advice-no-foe = No enemy in sight.
advice-reload = Your best weapon is empty.
advice-prepare = Your next attack will be the better for it.
advice-take_cover = You may be shot at before your next turn.
advice-extinguish = The flames will wound you every round.
advice-other = It best serves what comes next.
advice-react = The blow avoided is worth more than the action spent.
advice-no-reaction = Reacting would cost more than it would spare you.
advice-vecu = Here a point of Vécu really changes your chances.
advice-keep-vecu = It would change little: keep it.
advice-reroll = Reroll the failed dice, and keep the successes.
advice-keep-dice = None of these dice has failed.
advice-extra = One more die can't lower your result.
advice-cancel-drops = Otherwise the Fiel would be about to overflow, or worse.
advice-keep-drops = The Fiel still has room: keep your Singularité.
advice-stray = The target should fall: the rest can go to another.
advice-advantages = This split wounds your target the most.
advice-protect = This blow is bad enough to be worth an Espoir.
advice-endure = An Espoir would not change enough: keep it.
advice-quantum = The weapon sets the number of dice.
advice-reserve = Here that point really changes your chances.
advice-no-dice = You have no die to throw.
advice-all-dice = Here each die gains more than it risks in Fiel.
advice-best-chance = Your best chance, but each die may add Fiel.
advice-few-dice = One more die would risk Fiel for little gain.

# The language

example-keeps-names = “{ $name }” has begun, and keeps its names. Start it again from the library to have it in English.
