tabs = Onglets
phone-nothing = Rien à décider pour l’instant. Cet onglet vous appellera le moment venu.
tab-action = Action
tab-map = Carte
tab-sheet = Fiche
tab-order = Ordre
tab-story = Récit
vital-actions = Actions

# Taking back

take-back = Reprendre
take-back-about = Reprendre ma déclaration
taken-back = Déclaration reprise : elle ne vous a rien coûté.
refusal-nothing_to_take_back = Il n’y a aucune déclaration à reprendre.
refusal-too_late_to_take_back = Trop tard pour reprendre : quelqu’un a répondu, ou les dés sont jetés. Seule la Loi peut encore annuler.
refusal-take_back_in_test = Un jet est en cours : attendez qu’il soit fini pour reprendre.

# Advice

ask-advice = Conseil
advised-reroll = Relancer { $dice }
advised-other = Le premier choix
advised-door = Ouvrir · { $door }
advice-door = Elle est sur votre chemin vers l’ennemi.
advice-attack = D’après ce que vous savez, c’est l’attaque qui promet le plus.
advice-weapon = Cette arme fera mieux que ce que vous avez en main.
advice-stand = Debout, vous bougerez et frapperez mieux.
advice-closer = De plus près, votre attaque vaudra bien mieux.
advice-shelter = Vous y serez mieux à couvert.
advice-wait = Rien ne presse : gardez votre action pour réagir.
advice-no-foe = Aucun ennemi en vue.
advice-reload = Votre meilleure arme est vide.
advice-prepare = Votre prochaine attaque y gagnera.
advice-take_cover = On risque de vous tirer dessus avant votre prochain tour.
advice-extinguish = Les flammes vous blesseront à chaque round.
advice-other = C’est ce qui sert le mieux la suite.
advice-react = Le coup évité vaut plus que l’action dépensée.
advice-no-reaction = Réagir coûterait plus que cela ne vous épargnerait.
advice-vecu = Ici, un point de Vécu change vraiment vos chances.
advice-keep-vecu = Il changerait peu de chose : gardez-le.
advice-reroll = Relancez les dés ratés, gardez les réussites.
advice-keep-dice = Aucun de ces dés n’est raté.
advice-extra = Un dé de plus ne peut pas baisser votre résultat.
advice-cancel-drops = Sinon, le Fiel serait au bord de déborder, ou pire.
advice-keep-drops = Le Fiel a encore de la place : gardez votre Singularité.
advice-stray = La cible devrait tomber : le reste ira à un autre.
advice-advantages = C’est le partage qui blesse le plus votre cible.
advice-protect = Ce coup est assez grave pour valoir un Espoir.
advice-endure = Un Espoir n’y changerait pas assez : gardez-le.
advice-quantum = L’arme fixe le nombre de dés.
advice-reserve = Ici, ce point change vraiment vos chances.
advice-no-dice = Vous n’avez aucun dé à lancer.
advice-all-dice = Chaque dé rapporte ici plus qu’il ne risque de Fiel.
advice-best-chance = Votre meilleure chance, mais chaque dé peut verser du Fiel.
advice-few-dice = Un dé de plus risquerait du Fiel pour peu de gain.

# The language

example-keeps-names = « { $name } », déjà commencé, garde ses noms. Relancez-le depuis la bibliothèque pour l’avoir en français.
