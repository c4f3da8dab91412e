nom: Fusillade aux Archives
conditions: 1
carte: oui
zones:
  - {x: 1, y: 1, largeur: 2, hauteur: 4, couvert: 2}    # le guichet des retraits
  - {x: 1, y: 8, largeur: 3, hauteur: 2, couvert: 1}    # un chariot de dossiers
  - {x: 7, y: 0, largeur: 2, hauteur: 4, couvert: 1}    # les rayonnages
  - {x: 7, y: 8, largeur: 2, hauteur: 4, couvert: 1}
  - {x: 12, y: 3, largeur: 2, hauteur: 6, couvert: 1}   # la table de consultation
  - {x: 17, y: 9, largeur: 3, hauteur: 3, couvert: 2}   # la cage du monte-charge
combattants:
  - {nom: Anton, camp: héros, action: 4, combat: 2, constitution: 1, instinct: 1,
     armure: Tenue de combat, armes: [Revolver gros calibre, Couteau], position: [2, 2], couvert: 2,
     notes: "Porte sous son manteau le registre qui le déclare mort depuis six ans."}
  - {nom: Lucie, camp: héros, action: 3, combat: 2, déplacement: 1, instinct: 2, singularité: 1,
     armes: [Fusil (balles), Matraque], position: [2, 4], couvert: 2}
  - {nom: Ferenc, camp: héros, action: 3, combat: 1, constitution: 1, déplacement: 1, lumière: 1,
     armes: [Revolver, Grenade], position: [3, 9], couvert: 1}
  - {nom: Archiviste, camp: neutre, constitution: -1, blessures max: 5, à terre: oui,
     position: [8, 1], couvert: 1, notes: "Demande le silence entre deux rafales."}
  - {nom: Contrôleur principal, camp: ennemi, action: 4, combat: 2, constitution: 1, déplacement: 1,
     instinct: 2, vécu: 2, armure: Tenue de combat, armes: [Pistolet quantique, Sabre],
     position: [13, 6], couvert: 1, notes: "Veut le registre intact. Le reste est une perte admise."}
  - {nom: Vigile du dépôt, camp: ennemi, action: 3, combat: 1, instinct: 1, blessures max: 5,
     armes: [Revolver, Matraque], position: [13, 4], couvert: 1}
  - {nom: Chef de ronde, camp: ennemi, action: 3, combat: 2, constitution: 1, instinct: 1,
     armes: [Mitraillette, Matraque], position: [13, 8], couvert: 1}
  - {nom: Tireur du monte-charge, camp: ennemi, action: 3, combat: 2, instinct: 2, blessures max: 5,
     caché: oui, armes: [Fusil (balles)], position: [18, 10], couvert: 2}
