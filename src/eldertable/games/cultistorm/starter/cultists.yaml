# Six of each sect for two or three players, eight for four and eleven for five.
# The deck is also the clock: it runs out in the seventh to the ninth round.
# Larger teams work faster, so up to four Cultists hurry the Terror marker along.

# The Sleepless Circle: mostly Shield, then Tentacle

- name: Fevered Sculptor
  icon: sleep
  flavour: He has never seen it, and he has got it exactly right.
  sect: star
  symbols: [shield, tentacle, eye]
  worships: Cthulhu

- name: Night Nurse
  icon: sleep
  flavour: She writes down what the patients say in their sleep, and answers.
  sect: star
  symbols: [shield, tentacle, planet]
  worships: Cthulhu

- name: Lighthouse Boy
  icon: sleep
  flavour: He flashes the lamp at the sea, and waits for the reply.
  sect: star
  symbols: [shield, tentacle, star]
  worships: Cthulhu

- name: Mad Poet
  icon: sleep
  flavour: It scans, if you have the other kind of throat.
  sect: star
  symbols: [shield, shield, tentacle]
  worships: Cthulhu

- name: Opium Eater
  icon: sleep
  flavour: He goes there every night. He has started bringing things back.
  sect: star
  symbols: [shield, eye, planet]
  worships: Cthulhu

- name: Second Mate
  icon: sleep
  flavour: The only one rescued, and he will not say from what.
  sect: star
  symbols: [shield, eye, star]
  worships: Cthulhu

- name: Medium
  icon: sleep
  flavour: She stopped faking it in March.
  sect: star
  symbols: [tentacle, planet, star]
  worships: Cthulhu
  players: 4

- name: Architect
  icon: sleep
  flavour: None of his corners add up, and all of them hold.
  sect: star
  symbols: [shield, planet, star]
  worships: Cthulhu
  players: 4

- name: Swamp Drummer
  icon: sleep
  flavour: He keeps time with something a long way down.
  sect: star
  symbols: [shield, tentacle, tentacle]
  worships: Cthulhu
  players: 5

- name: Insomniac
  icon: sleep
  flavour: She is afraid that she will miss it.
  sect: star
  symbols: [shield, shield, eye]
  worships: Cthulhu
  players: 5

- name: Deathless Priest
  icon: sleep
  flavour: He remembers the city from when it was dry.
  sect: star
  symbols: [tentacle, eye, star]
  worships: Cthulhu
  players: 5

# The Shed Skin: mostly Tentacle, then Eye

- name: Snake Handler
  icon: snake
  flavour: Bitten forty times, and each time a little taller.
  sect: shield
  symbols: [tentacle, eye, planet]
  worships: Yig

- name: Tent Preacher
  icon: snake
  flavour: He lingers over every S.
  sect: shield
  symbols: [tentacle, eye, star]
  worships: Yig
  abilities: {when: a cultist appears, if: at least 3 players, do: {terror: 1}}

- name: Oil Pedlar
  icon: snake
  flavour: The remedy is real. That is the trouble.
  sect: shield
  symbols: [tentacle, eye, shield]
  worships: Yig

- name: Farm Widow
  icon: snake
  flavour: She leaves out a saucer of milk the size of a cartwheel.
  sect: shield
  symbols: [tentacle, tentacle, eye]
  worships: Yig

- name: Well Digger
  icon: snake
  flavour: He broke through into somewhere warm.
  sect: shield
  symbols: [tentacle, planet, star]
  worships: Yig

- name: Midwife
  icon: snake
  flavour: She counts the fingers, and is sometimes disappointed.
  sect: shield
  symbols: [tentacle, planet, shield]
  worships: Yig

- name: Tanner
  icon: snake
  flavour: The hides that he sells were not taken. They were left.
  sect: shield
  symbols: [eye, star, shield]
  worships: Yig
  players: 4

- name: Schoolmistress
  icon: snake
  flavour: She has not blinked since the autumn term.
  sect: shield
  symbols: [tentacle, star, shield]
  worships: Yig
  players: 4

- name: Rattle Maker
  icon: snake
  flavour: He grows his own.
  sect: shield
  symbols: [tentacle, eye, eye]
  worships: Yig
  players: 5

- name: Sunbather
  icon: snake
  flavour: All day on the hot stones, digesting.
  sect: shield
  symbols: [tentacle, tentacle, planet]
  worships: Yig
  players: 5

- name: Egg Keeper
  icon: snake
  flavour: Hush. They can hear through the shell.
  sect: shield
  symbols: [eye, planet, shield]
  worships: Yig
  players: 5

# The Low Tide Lodge: mostly Eye, then Planet

- name: Net Mender
  icon: wave
  flavour: The holes are all torn from the inside.
  sect: tentacle
  symbols: [eye, planet, star]
  worships: Dagon

- name: Harbourmaster
  icon: wave
  flavour: He logs the arrivals that have no ships.
  sect: tentacle
  symbols: [eye, planet, shield]
  worships: Dagon
  abilities: {when: a cultist appears, if: at least 3 players, do: {terror: 1}}

- name: Fishwife
  icon: wave
  flavour: It is not a trade. It is a marriage.
  sect: tentacle
  symbols: [eye, planet, tentacle]
  worships: Dagon

- name: Cannery Foreman
  icon: wave
  flavour: Do not read the label, and do not count the tins.
  sect: tentacle
  symbols: [eye, eye, planet]
  worships: Dagon

- name: Gold Assayer
  icon: wave
  flavour: It comes up wet, and it never quite dries.
  sect: tentacle
  symbols: [eye, star, shield]
  worships: Dagon

- name: Ferryman
  icon: wave
  flavour: Half fare, if you get off in the middle.
  sect: tentacle
  symbols: [eye, star, tentacle]
  worships: Dagon

- name: Oyster Girl
  icon: wave
  flavour: She holds her breath for a quarter of an hour, to be polite.
  sect: tentacle
  symbols: [planet, shield, tentacle]
  worships: Dagon
  players: 4

- name: Wrecker
  icon: wave
  flavour: He is only sending them guests.
  sect: tentacle
  symbols: [eye, shield, tentacle]
  worships: Dagon
  players: 4

- name: Bath Attendant
  icon: wave
  flavour: The deep end has no tiles.
  sect: tentacle
  symbols: [eye, planet, planet]
  worships: Dagon
  players: 5

- name: Old Captain
  icon: wave
  flavour: High collars, in all weathers.
  sect: tentacle
  symbols: [eye, eye, star]
  worships: Dagon
  players: 5

- name: Bride of the Reef
  icon: wave
  flavour: Something borrowed, something blue.
  sect: tentacle
  symbols: [planet, star, tentacle]
  worships: Dagon
  players: 5

# The Thousand Faces: mostly Planet, then Star

- name: Lantern Lecturer
  icon: mask
  flavour: The last slide is of this room, a little later.
  sect: eye
  symbols: [planet, star, shield]
  worships: Nyarlathotep

- name: Understudy
  icon: mask
  flavour: He knows all of your lines.
  sect: eye
  symbols: [planet, star, tentacle]
  worships: Nyarlathotep

- name: Alderman
  icon: mask
  flavour: Elected unopposed. There had been opponents.
  sect: eye
  symbols: [planet, star, eye]
  worships: Nyarlathotep

- name: Society Hostess
  icon: mask
  flavour: At midnight everyone unmasks, and then unmasks again.
  sect: eye
  symbols: [planet, planet, star]
  worships: Nyarlathotep

- name: Wireless Dealer
  icon: mask
  flavour: It gets stations that have not begun yet.
  sect: eye
  symbols: [planet, shield, tentacle]
  worships: Nyarlathotep

- name: Mesmerist
  icon: mask
  flavour: You have already agreed.
  sect: eye
  symbols: [planet, shield, eye]
  worships: Nyarlathotep

- name: Notary
  icon: mask
  flavour: Just sign the black book, here and here.
  sect: eye
  symbols: [star, tentacle, eye]
  worships: Nyarlathotep
  players: 4

- name: Gossip Columnist
  icon: mask
  flavour: Tomorrow's edition has your last words.
  sect: eye
  symbols: [planet, tentacle, eye]
  worships: Nyarlathotep
  players: 4
  abilities: {when: a cultist appears, do: {terror: 1}}

- name: Antiquary
  icon: mask
  flavour: He had it from the pharaoh personally.
  sect: eye
  symbols: [planet, star, star]
  worships: Nyarlathotep
  players: 5

- name: Twin
  icon: mask
  flavour: There was never another.
  sect: eye
  symbols: [planet, planet, shield]
  worships: Nyarlathotep
  players: 5

- name: Faceless Usher
  icon: mask
  flavour: Your seat has been kept for you.
  sect: eye
  symbols: [star, shield, eye]
  worships: Nyarlathotep
  players: 5

# The Green Moon: mostly Star, then Shield

- name: Reed Cutter
  icon: moon
  flavour: The marsh is a city, if you know where to stand.
  sect: planet
  symbols: [star, shield, tentacle]
  worships: Bokrug

- name: Moon Dancer
  icon: moon
  flavour: No music, no voice, and no bones to speak of.
  sect: planet
  symbols: [star, shield, eye]
  worships: Bokrug

- name: Eel Catcher
  icon: moon
  flavour: He throws back the ones that plead.
  sect: planet
  symbols: [star, shield, planet]
  worships: Bokrug

- name: Almanac Printer
  icon: moon
  flavour: Next year's is very thin.
  sect: planet
  symbols: [star, star, shield]
  worships: Bokrug

- name: Lock Keeper
  icon: moon
  flavour: He is letting the lake in, an inch a night.
  sect: planet
  symbols: [star, tentacle, eye]
  worships: Bokrug

- name: Lamplighter
  icon: moon
  flavour: His streets burn green.
  sect: planet
  symbols: [star, tentacle, planet]
  worships: Bokrug

- name: Dowser
  icon: moon
  flavour: The rod points up.
  sect: planet
  symbols: [shield, eye, planet]
  worships: Bokrug
  players: 4

- name: Mourner
  icon: moon
  flavour: She grieves for a people ten thousand years dead, and she blames you.
  sect: planet
  symbols: [star, eye, planet]
  worships: Bokrug
  players: 4

- name: Mist Walker
  icon: moon
  flavour: The fog follows him like a dog.
  sect: planet
  symbols: [star, shield, shield]
  worships: Bokrug
  players: 5

- name: Idol Bearer
  icon: moon
  flavour: It is heavier after every feast.
  sect: planet
  symbols: [star, star, tentacle]
  worships: Bokrug
  players: 5

- name: Doom Scrawler
  icon: moon
  flavour: One word, on every altar in town.
  sect: planet
  symbols: [shield, tentacle, planet]
  worships: Bokrug
  players: 5
  abilities: {when: a cultist appears, do: {terror: 1}}
