tabs = Onglets
tab-action = Action
tab-map = Carte
tab-sheet = Fiche
tab-order = Ordre
tab-story = Récit
vital-actions = Actions
