help-of-fight = Voici les règles du combat en cours.
help-of-table = Voici les règles des prochains combats.
help-house-rules = Ce que cette table change
keys-call-test = « Jet » : demander un jet de n’importe quel Talent
keys-peril = « Péril » : infliger des points ou une chute, poser une marque ou un état
cost-varies = coût variable
rule-band = { $modifier } jusqu’à { $metres } m
rule-limits = { $medium } et { $long } m
rule-knockout = { $rounds ->
    [0] jusqu’à la fin du round
    [one] ce round et le suivant
   *[other] ce round et les { $rounds } suivants
    }

## Actions, states, gauges and effects. Their arguments are the options, and the numbers of
## web/rules/numbers.py.

rule-action-attack = Un jet de Combat, contre le niveau requis.
rule-action-move = Jusqu’à { $move } m. Au sol, on se relève à la place.
rule-action-sneak = Jusqu’à { $sneak } m, en restant à couvert si l’on s’y était mis. Au sol, on rampe.
rule-action-run = { $move } m, plus { $move } par niveau de Déplacement ; { $move } de moins s’il faut se relever.
rule-action-draw = Prendre en main une arme, à la place de celle qu’on tenait, ou un objet.
rule-action-stow = Remettre à sa place l’arme en main, ou un objet.
rule-action-take_cover = Là où il y a un couvert : { $taking_cover } au niveau requis des tirs, jusqu’à son prochain tour.
rule-action-prepare = { $prepared } au jet si l’action suivante est une attaque.
rule-action-drop_prone = On reste au sol jusqu’à son prochain tour, puis on se relève gratuitement.
rule-action-reload = Remplit l’arme en main, pour une action principale. Encocher une flèche est une action annexe. Si la Loi compte la réserve, on y puise, jusqu’à ce qu’elle soit vide ; pour une grenade, c’est prendre la suivante.
rule-action-delay = Initiative { $delay } dès le round suivant, pour de bon.
rule-action-extinguish = On cesse de brûler.
rule-action-encourage = On donne un de ses points d’Espoir à quelqu’un d’autre, pour son prochain jet.
rule-action-drop = L’arme en main tombe sur place. Un héros retrouve la sienne à la fin du combat, si personne ne l’a prise.
rule-action-pick_up = Prendre en main une arme à { $arm } m au plus, au sol ou sur quelqu’un hors de combat. Celle qu’on tenait est rangée.
rule-action-propose = On dit à la Loi ce qu’on veut tenter. Elle en fait une autre action, ou refuse ; demander ne coûte rien.
rule-action-other = Tout ce que cette liste ne prévoit pas. La Loi en fixe le coût et, s’il en faut un, le jet.
rule-action-wait = On garde ses actions pour parer ou esquiver.
rule-action-parry = Au corps à corps seulement.
rule-action-dodge = Au corps à corps, ou contre un tir.
rule-state-cover = Ce que l’endroit ajoute au niveau requis des tirs, jusqu’à +{ $most_cover }.
rule-state-down = Niveau requis { $ground_melee } au corps à corps, { $ground_shot } pour un tir. Il faut se déplacer ou courir pour se relever.
rule-state-surprised = L’initiative compte pour { $surprised_initiative } au premier round, et l’on ne réagit pas avant son premier tour.
rule-state-hidden = Les joueurs ne le voient pas. Attaquer le révèle.
rule-state-prepared = { $prepared } à l’attaque, si c’est l’action suivante. Toute autre action, même une réaction, le fait perdre.
rule-state-taking_cover = { $taking_cover } au niveau requis des tirs, en plus du couvert, jusqu’à son prochain tour.
rule-state-prone = Comme à terre, mais seulement jusqu’à son prochain tour.
rule-state-stunned = L’action principale du prochain round est perdue.
rule-state-unconscious = Ni action ni réaction, jusqu’au réveil.
rule-state-held = Les { $struggles } prochaines actions demandent d’abord un jet de Constitution de ce niveau. S’il échoue, l’action est perdue.
rule-state-burning = Des blessures en fin de round, une de plus chaque fois, jusqu’à ce qu’on éteigne les flammes.
rule-state-fatigued = { $fatigue } à tous les Talents, jusqu’à ce que la Loi lève cet état.
rule-state-withdrawn = On s’est rendu, on est captif ou en fuite : on ne joue plus et l’on ne réagit plus. Seul celui qui a fui ne peut plus être pris pour cible.
rule-state-encouraged = Le prochain jet de Talent a droit aux dés d’un Espoir, sans en dépenser. Ensuite le don est perdu, même s’il n’a pas servi. Deux encouragements ne valent pas plus qu’un.
rule-gauge-wounds = On y résiste avec { $talent } et l’Armure. Au maximum ({ $max_wounds }, ou { $minor_wounds } pour un Rouage mineur), on est hors de combat.
rule-gauge-trauma = On y résiste avec { $talent }. À { $full_gauge }, la raison cède : on est hors de combat.
rule-gauge-traque = On y résiste avec { $talent }. Elle monte jusqu’à { $full_gauge }, et ne change aucun jet.
rule-gauge-noirceur = On y résiste avec { $talent }. Elle monte jusqu’à { $full_gauge }, et ne change aucun jet.
rule-effect-fatigue = Chaque héros et chaque allié perd un Espoir. Qui ne peut pas payer est fatigué.
rule-effect-tension = { $effect_points } points de Trauma pour chaque héros, moins sa résistance.
rule-effect-traque = { $effect_points } points de Traque pour chaque héros, moins sa résistance.
rule-effect-artefact = { $effect_points } points de Noirceur pour chaque héros, moins sa résistance.
rule-effect-upheaval = Les Talents de Statut perdent un niveau pour un temps. La Loi l’applique elle-même, par exemple avec des marques.
rule-effect-twist = Une action tourne très mal. La Loi dit laquelle, et comment.
rule-effect-event = La Loi fait survenir un imprévu.
help-inviting = Sur l’écran du combat, cliquez sur « { $players } », puis sur « { $invite } ». Sur le même Wi-Fi, qu’il ait Internet ou non, chacun scanne le code et choisit son héros. La même fenêtre donne l’adresse et le code à taper sur une télévision.
