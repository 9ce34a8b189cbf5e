# Kept for good

- name: Star Chart
  icon: map
  flavour: Accurate from next Thursday.
  duration: permanent
  abilities: {gives: star}

- name: Coffin-Nail Ring
  icon: amulet
  flavour: It has kept one thing shut already.
  duration: permanent
  abilities: {gives: shield or eye, if: not moved}

- name: Whaling Gun
  icon: harpoon
  flavour: Made for something smaller, but the principle holds.
  duration: permanent
  abilities: {gives: [any, tentacle], against: a great old one}

- name: Service Revolver
  icon: pistol
  flavour: Six arguments, all the same.
  duration: permanent
  abilities: [{bonus: ranged}, {gives: planet, if: alone}]

- name: Carpet Bag
  icon: chest
  flavour: There is always a little more room, and you have stopped asking why.
  duration: permanent
  abilities: [{bonus: item limit, amount: 2}, {bonus: search}]

- name: Field Telephone
  icon: sound
  flavour: It works best when it is not connected.
  duration: permanent
  abilities: {bonus: free supports}

- name: Knucklebones
  icon: bone
  flavour: They still flex a little in wet weather.
  duration: permanent
  abilities: {bonus: free rerolls, amount: 2}

- name: Ship's Cat
  icon: cat
  flavour: She has seen it all, and slept through most of it.
  duration: permanent
  abilities: {when: end of round, if: at least 3 insanity, do: {heal: 1}}

- name: Smoked Spectacles
  icon: eye
  flavour: Through them, holy ground is just ground.
  duration: permanent
  abilities: {bonus: ignore location symbol}

- name: Drowned Man's Diary
  icon: book
  flavour: He is still keeping it.
  duration: permanent
  abilities: {pay: {suffer: 1}, use: {draw: 2}, once_per: round}

# Discarded after use

- name: Laudanum
  icon: flask
  flavour: Ten drops for nerves. Twenty for what you saw.
  duration: discard
  abilities: {use: {heal: 2}}
  copies: 2

- name: Flask of Cocoa
  icon: bottle
  flavour: Mostly cocoa.
  duration: discard
  abilities: {use: {heal: 1, who: each investigator here}}

- name: Graveyard Chalk
  icon: tally
  flavour: It draws the sign that you need, whichever you intended.
  duration: discard
  abilities: {gives: any}
  copies: 2

- name: Flash Powder
  icon: camera
  flavour: For one instant everything is clear. You will regret that later.
  duration: discard
  abilities: {gives: [eye, star or planet]}
  copies: 2

- name: Boathook
  icon: anchor
  flavour: For fetching things out of the water, or putting them back.
  duration: discard
  abilities: {gives: [tentacle, shield]}
  copies: 2

- name: Sack of Salt
  icon: snow
  flavour: An unbroken line, and pray that it stays dry.
  duration: discard
  abilities: {use: {ward: a location}}

- name: Hagstone
  icon: crystal
  flavour: Look through the hole, and the thing looks at someone else.
  duration: discard
  abilities: {when: you would suffer insanity, optional: yes, do: cancel}

- name: Police Whistle
  icon: whistle
  flavour: No policeman comes, but somebody does.
  duration: discard
  abilities: {use: {shift: a cultist elsewhere, to: here}}

- name: Two-Headed Penny
  icon: coin
  flavour: Neither of the heads is the king's.
  duration: discard
  abilities: {use: {gain_dice: 1}}
  copies: 2

- name: Signal Rocket
  icon: fire
  flavour: Red for danger. They only come in red.
  duration: discard
  abilities: {use: {blank_cultist_die: each location}}

# Removed from the game after use

- name: Quarry Dynamite
  icon: dynamite
  flavour: The one rite on which all traditions agree.
  duration: remove
  abilities: {use: {banish: bottom cultist here}}

- name: Meteoric Dagger
  icon: dagger
  flavour: It fell a long way to meet somebody.
  duration: remove
  abilities: {gives: [any, any, any]}

- name: Stopped Watch
  icon: clock
  flavour: It is twenty past four for as long as you can hold your breath.
  duration: remove
  abilities: {when: a terror card would resolve, optional: yes, do: cancel}

- name: Letter from Home
  icon: letter
  flavour: The dog is well. The pears are early. Nothing else has happened.
  duration: remove
  abilities: {use: [heal_permanent, {heal: 1}]}

- name: Soapstone Idol
  icon: idol
  flavour: Any of the five cults would kill for it. Four have.
  duration: remove
  abilities: {use: {gain_trophies: 1}}

- name: Verger's Keys
  icon: key
  flavour: Forty keys, for a town with thirty-nine locks.
  duration: remove
  abilities: {use: [{activate: a location}, {move: you, to: an active location}]}

# Unexpected Events

- name: Followed
  icon: footsteps
  flavour: When you stop, they take one more step.
  duration: event
  effect: {spawn: 1, at: here}
  copies: 3

- name: It Was Not a Coat
  icon: coat
  flavour: You had one arm in before you knew.
  duration: event
  effect: {suffer: 1}
  copies: 4

- name: The Sunken Bell
  icon: bell
  flavour: You feel it in your fillings.
  duration: event
  effect: {terror: 1}
  copies: 3

- name: Rotten Boards
  icon: door
  flavour: The cellar joins all the other cellars.
  duration: event
  effect: {move: you, to: next location}

- name: Rats in the Lining
  icon: rat
  flavour: They take only what you were about to need.
  duration: event
  effect: [{discard: 2}, {draw: 1}]

- name: A Kind Stranger
  art: man, pale, gaunt, wry, bowler, dark-glasses, black coat, umbrella, town
  icon: person
  flavour: She walks you to the corner. Later you see her name on a headstone.
  duration: event
  effect: [{heal: 1}, {protect: you}]
