# The menu

menu-fight = This fight
menu-table = The table
menu-elsewhere = The files

# Offers

slips = Pending
slip-next = Next offer
slip-away = Put away

# Without a map

sides = The two sides
sides-party = The heroes and their allies
sides-others = Facing them
sides-aimed = Target

# Initiative

initiative-dice = { $count ->
        [one] { $count } die
       *[other] { $count } dice
    } for each hero
initiative-dice-range = { $least } to { $most } dice for each hero

# The order of play

lineup-select = Select { $who }
lineup-unfold = Members of the group { $group }
lineup-standing = { $count } standing
lineup-automatic = auto
lineup-automatic-about = Plays by itself, { $tactic } tactic
lineup-alias = “{ $name }”
lineup-wings = In the wings
lineup-enter = Enter
lineup-enter-about = Bring { $who } on now
arrival-now = already on stage
arrival-later = on my signal
arrival-round = in round { $value }
quick = Quick correction
quick-sheet = Whole sheet
quick-selected = { $count } selected
quick-everyone = All
quick-less = { $what }: one less
quick-more = { $what }: one more
quick-apply = Apply: { $what }
quick-out-of = out of { $most }
quick-staging = Group, shown name, arrival, leaving
quick-leaving = Leaving
quick-hint = Tick other rows to change them together.
pilot-by-hand = by hand

# Rouages that play themselves

pilot-run = Rouages
pilot-run-about = Play the Rouages until a hero's turn
pilot-stop = Stop
pilot-stop-about = The Rouages stop playing by themselves
pilot-resume = Resume
pilot-resume-about = Automatic Rouages play again
pilot-lot = run
pilot-undo = Undo the Rouages' run
pilot-undone = The Rouages' run is undone.
pilot-settings = Automatic Rouages
pilot-everyone = Tactic of every Rouage
pilot-by-hand-about = You play each in its turn.
pilot-pace = Pace
pilot-pace-slow = slow
pilot-pace-normal = steady
pilot-pace-fast = brisk
pilot-playing = The Rouages are playing by themselves
pilot-next = { $who } is about to act…
pilot-reacts = { $who } is about to react…
pilot-then = Then:
pilot-take-over = Take over
pilot-take-over-about = Play { $who } yourself from now on

# Newcomers

arrival = Arrival
group-entrance = Group, arrival, name for the players, automatic
entrance-more = Arrival, name for the players, automatic
entrance-grouped = As a group

# Help

keys-rouages = Let the Rouages play by themselves, stop them, or have them go on
pilot-interrupted = Run interrupted: nothing is lost, but the Rouages wait for you to start them again.
