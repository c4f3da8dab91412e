nom: Rouages
combattants:
  - nom: Guichetier
    camp: neutre
    constitution: -1
    combat: -1
    blessures max: 5
    notes: Baisse sa grille au premier coup de feu, et note l’heure pour son rapport.
  - nom: Cogneur des docks
    camp: ennemi
    action: 3
    combat: 1
    constitution: 1
    blessures max: 5
    armes: [Matraque]
    notes: Payé en tickets de charbon. S’en va dès que la paie ne vaut plus les coups.
  - nom: Indicateur
    camp: ennemi
    déplacement: 2
    instinct: 2
    blessures max: 5
    armes: [Couteau]
    notes: Ne se bat qu’acculé. S’il s’échappe, un dossier s’ouvre avant la relève.
  - nom: Vigile de secteur
    camp: ennemi
    action: 3
    combat: 1
    instinct: 1
    blessures max: 5
    armes: [Revolver, Matraque]
    notes: Fait les trois sommations réglementaires, parfois après avoir tiré.
  - nom: Huissier de nuit
    camp: ennemi
    action: 3
    combat: 2
    constitution: 2
    armure: Tenue de combat
    armes:
      - {nom: Perche de saisie, dégâts: Constitution + 1, traits: "Contrainte (3), Long"}
      - Matraque
    notes: Vient saisir les biens, puis les personnes. Les veut vivantes, le formulaire l’exige.
  - nom: Tireur des toits
    camp: ennemi
    action: 3
    combat: 2
    déplacement: 1
    instinct: 2
    blessures max: 5
    couvert: 2
    armes: [Fusil (balles), Couteau]
    notes: Prépare chaque tir. Chaque cartouche manquante est retenue sur sa solde.
  - nom: Agent d’assainissement
    camp: ennemi
    action: 3
    combat: 1
    constitution: 1
    armure: Armure lourde
    armes: [Lance-flammes, Hache]
    notes: Traite les locaux déclarés insalubres, sans vérifier qu’ils sont vides.
  - nom: Contrôleur principal
    camp: ennemi
    action: 4
    combat: 2
    constitution: 1
    déplacement: 1
    instinct: 2
    vécu: 2
    espoir: 1
    armure: Tenue de combat
    armes: [Pistolet quantique, Sabre]
    notes: Connaît le matricule de chacun. Votre certificat de décès est déjà signé.
