## Usage

usage-arguments = arguments
usage-options = options
usage-commands = commands
usage-command = COMMAND
usage-file = FILE
usage-folder = DIR
usage-weapon = WEAPON
usage-attacker = ATTACKER
usage-target = TARGET
usage-missing = Missing: { $what }.
usage-unknown = Unknown argument: { $what }.
usage-no-value = { $what } needs a value.
usage-choice = { $what }: there is no { $value }. Choose from { $allowed }.
usage-value = { $what }: { $why }
usage-range = this takes a number from { $low } to { $high }, not “{ $value }”.

## Help

help-noc = The combat table for the role-playing game NOC. With no command, noc opens the table (see noc serve --help).
help-serve = open the table in the browser
help-play = replay a file’s script and tell the fight
help-check = show what is read from files
help-odds = give the exact odds of an attack
help-simulate = play a fight thousands of times to gauge its danger
help-help = show this help
help-lang = language of the messages (French by default)
help-json = print one JSON object and nothing else
help-file = fight file, spreadsheet or Foundry actor
help-lan = open the table to phones on the local network
help-port = port to listen on (by default, the first free one from 8420)
help-data = folder where the table saves everything
help-no-browser = do not open the browser
help-attacker = the attacker’s name
help-target = the target’s name
help-weapon = weapon (by default, the one in hand)
help-distance = distance in metres (by default, from the positions)
help-reaction = the target’s reaction
help-reaction-dice = dice that the target rolls for its reaction (0 by default)
help-runs = number of fights (10,000 by default)
help-seed = random seed: one seed, one result
help-jobs = number of processes (by default, one a core)
help-heroes = tactics of the heroes and their allies
help-enemies = tactics of the enemies
help-start-distance = starting distance, in metres, of a fight without positions
help-max-rounds = round past which a fight counts as a draw
help-what-if = compare with one enemy fewer, and one and two more
