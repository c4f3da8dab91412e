## Groups, waves, and Rouages that play themselves

key-group = Groupe d’initiative
key-arrives = Arrive au round
key-shown_as = Nom pour les joueurs
key-automatic = Automatique
arrives-later = à mon signal
automatic-cautious = prudent
automatic-balanced = équilibré
automatic-reckless = téméraire
news-waiting = { $who } attend en coulisse.
refusal-off_stage = { $who } est encore en coulisse.
refusal-on_stage = { $who } est déjà en scène.
refusal-shares_initiative = { $who } prend l’initiative du groupe « { $group } », et ne lance pas de dés.
refusal-not_a_rouage = { $who } est un héros : seuls les Rouages jouent tout seuls.
arrives-on-word = Arrive à mon signal
automatic-no = non
