tabs = Tabs
tab-action = Action
tab-map = Map
tab-sheet = Sheet
tab-order = Order
tab-story = Story
vital-actions = Actions
