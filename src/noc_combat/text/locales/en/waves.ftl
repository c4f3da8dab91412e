## Groups, waves, and Rouages that play themselves

key-group = Initiative group
key-arrives = Arrives in round
key-shown_as = Name shown to players
key-automatic = Automatic
arrives-later = on my word
automatic-cautious = cautious
automatic-balanced = balanced
automatic-reckless = reckless
news-waiting = { $who } waits off stage.
refusal-off_stage = { $who } is still off stage.
refusal-on_stage = { $who } is already on stage.
refusal-shares_initiative = { $who } takes the initiative of the group “{ $group }”, and rolls no dice.
refusal-not_a_rouage = { $who } is a hero: only Rouages play themselves.
arrives-on-word = Arrives on my word
automatic-no = no
