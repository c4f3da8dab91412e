## Where a problem is

file-problem = { $where } : { $message }
file-line = ligne { $line }
file-cell = cellule { $cell }
file-step = étape { $step }
file-guess = { $value } : vouliez-vous dire { $guess } ?
file-known = « { $value } » n’est pas dans la liste : { $known }.
file-warning = Attention, { $message }
file-more-problems = Il y a d’autres erreurs : corrigez d’abord celles-ci.

## The file itself

file-not-found = Ce fichier n’existe pas.
file-folder = C’est un dossier : indiquez les fichiers qu’il contient.
file-forbidden = Ce fichier est protégé, ou ouvert dans un autre programme.
file-unreadable = Ce fichier ne peut pas être lu.
file-empty = Ce fichier est vide.
file-nobody = Ce fichier ne contient aucun combattant.
file-not-text = Ce n’est ni un fichier de combat (YAML, JSON), ni un tableur (xlsx, ods, xls, CSV), ni un export de Foundry.
file-is-backup = C’est une sauvegarde, ou une autre base de données. Une sauvegarde s’ouvre à l’accueil, avec « Restaurer une sauvegarde ».
file-is-pdf = C’est un PDF, et la table n’en lit pas : recopiez les fiches dans le modèle de tableur.
file-is-document = C’est un document de traitement de texte ou une présentation : recopiez les fiches dans le modèle de tableur.
file-is-archive = C’est une archive : décompressez-la, puis choisissez les fichiers qu’elle contient.
file-is-journal = C’est un journal ou un autre texte en Markdown, fait pour être lu. Le fichier qui se réimporte vient de « Exporter le combat ».
file-is-nedb = C’est une base de données de Foundry (NeDB). Dans Foundry, faites un clic droit sur chaque acteur ou arme, puis « Exporter les données ».
file-is-markup = C’est une page web ou un document XML. Si c’est un tableau, ouvrez-le dans un tableur et enregistrez-le en xlsx ou en ods.
file-is-text = Malgré son nom, ce fichier est du texte et non un classeur, et il n’a pas de colonnes « Nom » et « Camp ». Ouvrez-le dans un tableur et enregistrez-le en xlsx ou en ods.
file-not-a-fight = Un fichier de combat contient une ligne « combattants: », suivie de leur liste.
file-bad-encoding = Des caractères sont illisibles : enregistrez le fichier en UTF-8.
file-control-character = Il y a ici un caractère de contrôle invisible : retapez ce texte.
file-newer-format = Ce fichier est au format { $value }, et cette version lit le format { $known } : mettez noc-combat à jour.
file-unknown-format = Le format { $value } n’existe pas : écrivez « format: { $known } ».

## Limits

file-too-big = Un fichier pèse { $limit } Mo au plus.
file-too-big-unzipped = Un classeur pèse { $limit } Mo au plus, une fois décompressé.
file-too-deep = Les listes et les clés s’imbriquent sur { $limit } niveaux au plus.
file-too-many-nodes = Un fichier contient { $limit } valeurs au plus, alias YAML développés.
file-too-many-steps = Un script compte { $limit } étapes au plus.
file-too-many-weapons = Un fichier liste { $limit } armes au plus.
file-too-many-columns = Plus de { $limit } colonnes sont inconnues ou en double : ne gardez que celles du modèle.
file-too-many-parts = Ce texte énumère plus de { $limit } éléments.
file-too-many-styles = Ce classeur contient trop de mises en forme : enregistrez-le en CSV, ou copiez ses valeurs dans un classeur neuf.
file-text-too-long = Ce texte est trop long : même les notes tiennent en { $limit } caractères.

## YAML and JSON

file-syntax = Cette ligne est mal écrite. Vérifiez son alignement et l’espace après les deux-points ; un texte qui contient des deux-points se met entre guillemets droits.
file-syntax-tab = Cette ligne contient une tabulation : alignez avec des espaces.
file-syntax-unclosed = Une accolade, un crochet ou un guillemet ouvert ici n’est pas refermé, ou il manque une virgule à l’intérieur.
file-syntax-escape = Une barre oblique inverse ne désigne ici aucun caractère : doublez-la ou retirez-la.
file-several-documents = Un fichier contient un seul combat : retirez la ligne « --- » ou faites deux fichiers.
file-unknown-alias = L’alias *{ $value } ne renvoie à aucune ancre &{ $value } terminée plus haut.
file-key-twice = « { $value } » est donné deux fois : n’en gardez qu’un.
file-unknown-key = Clé inconnue.
file-stray-word = Clé inconnue et sans valeur. Entre accolades, un texte qui contient une virgule se met entre guillemets, et les deux-points sont suivis d’une espace.

## Values

file-needs-keys = Il faut ici des clés et leurs valeurs, sous la forme « clé: valeur ».
file-needs-text = Il faut ici une seule valeur, pas une liste ni des clés.
file-needs-number = Il faut un nombre, pas « { $value } ».
file-needs-whole = Il faut un nombre entier, pas « { $value } ».
file-ambiguous-number = « { $value } » se lit de deux façons : écrivez ce nombre sans point ni virgule.
file-needs-flag = Il faut oui ou non, pas « { $value } ».
file-needs-point = Une position est faite de deux nombres, en mètres : [4, 2.5], ou 4 ; 2,5 dans un tableur.
file-missing = Il manque « { $french } ».
file-missing-side = Il manque le camp : héros, ennemi, neutre ou allié.
file-unknown-side = Camp inconnu.
file-which-side = Un Rouage peut être ennemi, neutre ou allié : précisez son camp.
file-unknown-armor = Armure inconnue (un nombre convient aussi).
file-unknown-weapon = Arme inconnue (hors de l’armurerie, donnez ses dégâts).
file-not-in-armoury = Cette arme n’est pas dans l’armurerie.
file-unknown-trait = Trait inconnu.
file-unknown-damage = Dégâts illisibles, « { $value } » : écrivez « 3 » ou « Constitution + 2 ».
file-trait-needs-level = { $key } demande un niveau, par exemple « { $key } (2) ».
file-trait-takes-no-level = { $key } n’a pas de niveau : retirez le nombre.
file-name-twice = Deux combattants s’appellent « { $name } » : renommez-en un, ou utilisez « nombre ».
file-weapon-twice = L’arme « { $value } » est définie deux fois : renommez-en une.

## Several files

file-name-in-two-files = « { $name } » est déjà dans { $other } : renommez l’un des deux.
file-two-scripts = Un autre fichier a déjà un script : on n’en rejoue qu’un.
file-set-before = { $key } : la valeur d’un fichier précédent est gardée.

## Scripts

file-unknown-step = Étape inconnue.
file-unknown-reaction = Réaction inconnue.
file-initiative-first = L’initiative est la première étape, ou ne suit que ce que la Loi fait avant le combat : jets, points infligés, marques, Fiel.
file-pending-with-answers = Une étape « en cours » ne donne ni dés ni réaction : ils viennent aux étapes suivantes.
file-not-held = { $who } n’a pas de contrainte à forcer ici : retirez « lutte ».
file-not-quantum = Cette arme n’a pas le trait Quantique : retirez « quantique ».
file-quantum-needed = L’arme quantique touche : donnez sous « quantique » { $count ->
    [one] son dé
   *[other] ses { $count } dés
    }.
file-protection-unused = { $who } n’allait subir aucune blessure : son Espoir n’est pas dépensé.
file-unused-after-miss = L’attaque rate : ce qui était prévu pour une touche n’est pas dépensé.
file-unused-after-struggle = La lutte est perdue : ce qui était prévu pour l’attaque n’est pas dépensé.

## Spreadsheets

file-other-workbook = Ce format (Numbers, Pages, xlsb) n’est pas lu : exportez le tableau en xlsx ou en CSV.
file-password = Ce classeur a un mot de passe : enregistrez-en une copie qui n’en a pas.
file-bad-workbook = Ce n’est pas un classeur lisible : enregistrez-le de nouveau en xlsx ou en CSV.
file-no-headings = Il manque la ligne des titres de colonnes, avec au moins « Nom » et « Camp », puis un combattant par ligne.
file-no-column = Il manque la colonne « { $key } ».
file-column-twice = La colonne « { $value } » est en double : n’en gardez qu’une.
file-unknown-column = La colonne « { $value } » est inconnue et n’est pas lue.
file-marks-column = La colonne « { $value } » n’est pas lue : les marques se posent pendant le combat, ou dans un fichier de combat.
file-no-heading = Cette colonne n’a pas de titre : « { $value } » n’est pas lu.
file-totals-ignored = La ligne « { $value } » est prise pour une ligne de totaux, et n’est pas lue.
file-other-maximum = « { $value } » ne correspond pas au maximum de cette jauge, qui est { $most }.
file-row-ignored = « { $value } » est pris pour un commentaire.
file-row-too-long = Cette ligne a plus de cellules que de titres : mettez entre guillemets un texte qui contient le séparateur.
file-open-quote = Un guillemet ouvert ici n’est pas refermé, ou la cellule est trop longue.
file-sheet-ignored = La feuille « { $value } » n’a pas de titres de colonnes connus et n’est pas lue.
file-sheet-hidden = La feuille « { $value } » est masquée et n’est pas lue.
file-formula = La formule { $value } n’a pas été calculée : ouvrez le classeur dans un tableur et enregistrez-le.
file-cell-error = Cette cellule est en erreur ({ $value }) : corrigez sa formule.
file-cell-date = Le tableur a fait de cette cellule une date ({ $value }) : passez-la au format Texte et retapez-la.
file-unknown-owner = Aucun combattant ne s’appelle « { $value } » : ses armes ne sont pas lues.

## Foundry

file-not-an-actor = Un export Foundry de type « { $value } » n’est pas lu : exportez un personnage, un rouage, une créature ou une arme.
file-other-system = Cet acteur Foundry n’a pas de Talents : il ne vient pas du système NOC.
file-score-missing = { $key } manque dans l’export : { $value } est retenu.
file-no-archetype = Ce héros n’a pas d’archétype : vérifiez son Action et ses Talents.
file-several-archetypes = Ce héros a plusieurs archétypes : seul le premier compte.
file-unknown-theme = Le thème choisi ({ $value }) n’est pas dans l’archétype : vérifiez les Talents.
file-effect-ignored = L’effet « { $value } » n’est pas une addition et n’est pas compté : vérifiez { $key }.
file-weapon-ignored = { $weapon } n’est pas importé : ses dégâts, « { $value } », ne sont ni un nombre ni Constitution plus un nombre.
file-trait-ignored = { $weapon } : le trait « { $value } » n’est pas compris et n’aura pas d’effet.

## noc check

check-read = { $count ->
    [one] { $count } combattant lu
   *[other] { $count } combattants lus
    }.
check-script = Le script se rejoue jusqu’au bout ({ $count ->
    [one] { $count } étape
   *[other] { $count } étapes
    }).
check-weapon = { $weapon } : { $details }
check-not-mastered = non maîtrisée

## noc play

play-state = État
play-gauges = Fiel { $fiel }, Menace { $menace }.
play-turn = Round { $round }, tour { $turn } : à { $who } de jouer.
play-pending = On attend une décision de : { $who }.
play-winner-heroes = Plus aucun ennemi n’est debout.
play-winner-enemies = Plus aucun héros ni allié n’est debout.
play-winner-nobody = Aucun des deux camps n’est plus debout.

## Workbooks that the table writes

file-sheet-combatants = Combattants
file-sheet-omitted = Non inclus
file-library-omits = Ce classeur ne contient ni les rencontres, ni les héros des autres campagnes, ni le Fiel et la Menace, ni les images, ni les marques, ni vos règles maison, ni la corbeille. Une sauvegarde contient tout.
file-sample-enemy = Garde
file-sample-weapon = Tromblon
file-hint-range = De { $low } à { $high }.
file-hint-count = 3 donne Garde 1, Garde 2 et Garde 3.
file-hint-armor = Un nombre, Tenue de combat ou Armure lourde.
file-hint-weapons = Des noms de la feuille Armurerie ou de la feuille Armes, séparés par des virgules. Exemple : Revolver, Hache (non maîtrisée).
file-hint-damage = 3, ou Constitution + 2.
file-hint-traits = Exemple : Perforant, Multiple (2).
file-hint-shots = La capacité d’une arme de tir. Vide pour une arme de corps à corps.
file-hint-spare = Les munitions ou les grenades en plus de ce qui est chargé. Vide pour ne pas les compter.
file-sheet-armoury = Armurerie
file-armoury-about = Les armes que la table connaît : leur nom suffit. Décrivez les autres dans la feuille Armes.
