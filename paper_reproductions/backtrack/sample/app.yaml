pages:
  Home: {Plants: Plants, Watering: Watering, More options: Menu}
  Menu: {Settings: Settings, About: About this app, Back: Home}
  Settings: {Dark theme: Dark theme is on, Units: Units, Reminder sound: Sound is on, Back: Menu}
  Units: {Litres: Units are litres, Gallons: Units are gallons, Back: Settings}
  Plants: {Add plant: New plant, Sort by name: Sorted by name, Sort by age: Sorted by age, "Search:": Search results, Back: Home}
  New plant: {"Name:": Plant named, Back: Plants}
  Plant named: {Save: Plant saved, Back: Plants}
  Watering: {Every day: Watering every day, Every week: Watering every week, Pause: Watering is paused, Back: Home}
tasks:
  Turn on the dark theme: [More options, Settings, Dark theme]
  Play a sound with each reminder: [More options, Settings, Reminder sound]
  Measure water in litres: [More options, Settings, Units, Litres]
  Change the units to gallons: [More options, Settings, Units, Gallons]
  Read about this app: [More options, About]
  Add a plant called Fern: [Plants, Add plant, "Name:=Fern", Save]
  Add the plant Basil: [Plants, Add plant, "Name:=Basil", Save]
  Sort my plants by name: [Plants, Sort by name]
  Show the plants in order of age: [Plants, Sort by age]
  Search the plants for Mint: [Plants, "Search:=Mint"]
  Water every day: [Watering, Every day]
  Set watering to once a week: [Watering, Every week]
  Pause the watering: [Watering, Pause]
