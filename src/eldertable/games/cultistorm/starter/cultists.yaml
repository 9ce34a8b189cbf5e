# Six of each sect for two or three players, eight for four and eleven for five.
# The deck is also the clock: it runs out in the seventh to the ninth round.
# Larger teams work faster, so up to four Cultists hurry the Terror marker along.

# The Sleepless Circle: mostly Shield, then Tentacle

- name: Fevered Sculptor
  icon: sleep
  art: person, man, wild, grey apron, idol, stars, green
  flavour: He has never seen it, and he has got it exactly right.
  sect: star
  symbols: [shield, tentacle, eye]
  worships: Cthulhu

- name: Night Nurse
  icon: sleep
  art: person, woman, bun, nurse-cap, white apron, syringe, stars, green
  flavour: She writes down what the patients say in their sleep, and answers.
  sect: star
  symbols: [shield, tentacle, planet]
  worships: Cthulhu

- name: Lighthouse Boy
  icon: sleep
  art: person, youth, wool-cap, blue jersey, lantern, stars, green
  flavour: He flashes the lamp at the sea, and waits for the reply.
  sect: star
  symbols: [shield, tentacle, star]
  worships: Cthulhu

- name: Mad Poet
  icon: sleep
  art: person, man, gaunt, long, violet scarf, book, stars, green
  flavour: It scans, if you have the other kind of throat.
  sect: star
  symbols: [shield, shield, tentacle]
  worships: Cthulhu

- name: Opium Eater
  icon: sleep
  art: person, man, gaunt, fez, red robe, bottle, mist, stars, green
  flavour: He goes there every night. He has started bringing things back.
  sect: star
  symbols: [shield, eye, planet]
  worships: Cthulhu

- name: Second Mate
  icon: sleep
  art: person, man, stubble, white peaked-cap, navy jersey, dagger, stars, green
  flavour: The only one rescued, and he will not say from what.
  sect: star
  symbols: [shield, eye, star]
  worships: Cthulhu

- name: Medium
  icon: sleep
  art: person, woman, bob, turban, violet shawl, candle, halo, stars, green
  flavour: She stopped faking it in March.
  sect: star
  symbols: [tentacle, planet, star]
  worships: Cthulhu
  players: 4

- name: Architect
  icon: sleep
  art: person, man, bald, spectacles, grey suit, letter, stars, green
  flavour: None of his corners add up, and all of them hold.
  sect: star
  symbols: [shield, planet, star]
  worships: Cthulhu
  players: 4

- name: Swamp Drummer
  icon: sleep
  art: person, man, wild, mask, olive overalls, drum, stars, green
  flavour: He keeps time with something a long way down.
  sect: star
  symbols: [shield, tentacle, tentacle]
  worships: Cthulhu
  players: 5

- name: Insomniac
  icon: sleep
  art: person, woman, gaunt, brown long, white dress, watch, stars, green
  flavour: She is afraid that she will miss it.
  sect: star
  symbols: [shield, shield, eye]
  worships: Cthulhu
  players: 5

- name: Deathless Priest
  icon: sleep
  art: cultist, mitre, green robe, staff, tentacles, stars, green
  flavour: He remembers the city from when it was dry.
  sect: star
  symbols: [tentacle, eye, star]
  worships: Cthulhu
  players: 5

# The Shed Skin: mostly Tentacle, then Eye

- name: Snake Handler
  icon: snake
  art: person, man, stubble, fedora, brown overalls, snake, rays, gold
  flavour: Bitten forty times, and each time a little taller.
  sect: shield
  symbols: [tentacle, eye, planet]
  worships: Yig

- name: Tent Preacher
  icon: snake
  art: person, man, gaunt, wide-hat, black suit, cross, rays, gold
  flavour: He lingers over every S.
  sect: shield
  symbols: [tentacle, eye, star]
  worships: Yig
  abilities: {when: a cultist appears, if: at least 3 players, do: {terror: 1}}

- name: Oil Pedlar
  icon: snake
  art: person, man, handlebar, brown bowler, orange bow-tie, bottle, rays, gold
  flavour: The remedy is real. That is the trouble.
  sect: shield
  symbols: [tentacle, eye, shield]
  worships: Yig

- name: Farm Widow
  icon: snake
  art: person, woman, old, bun, black headscarf, black shawl, candle, rays, gold
  flavour: She leaves out a saucer of milk the size of a cartwheel.
  sect: shield
  symbols: [tentacle, tentacle, eye]
  worships: Yig

- name: Well Digger
  icon: snake
  art: person, man, beard, flat-cap, grey overalls, shovel, rays, gold
  flavour: He broke through into somewhere warm.
  sect: shield
  symbols: [tentacle, planet, star]
  worships: Yig

- name: Midwife
  icon: snake
  art: person, woman, plump, white headscarf, brown apron, dagger, rays, gold
  flavour: She counts the fingers, and is sometimes disappointed.
  sect: shield
  symbols: [tentacle, planet, shield]
  worships: Yig

- name: Tanner
  icon: snake
  art: person, man, bald, plump, red apron, dagger, rays, gold
  flavour: The hides that he sells were not taken. They were left.
  sect: shield
  symbols: [eye, star, shield]
  worships: Yig
  players: 4

- name: Schoolmistress
  icon: snake
  art: person, woman, brown bun, spectacles, olive dress, bell, rays, gold
  flavour: She has not blinked since the autumn term.
  sect: shield
  symbols: [tentacle, star, shield]
  worships: Yig
  players: 4

- name: Rattle Maker
  icon: snake
  art: person, man, old, white long, orange shawl, drum, spines, rays, gold
  flavour: He grows his own.
  sect: shield
  symbols: [tentacle, eye, eye]
  worships: Yig
  players: 5

- name: Sunbather
  icon: snake
  art: person, woman, gold waves, white wide-hat, dark-glasses, orange dress, umbrella, rays, gold
  flavour: All day on the hot stones, digesting.
  sect: shield
  symbols: [tentacle, tentacle, planet]
  worships: Yig
  players: 5

- name: Egg Keeper
  icon: snake
  art: cultist, olive robe, egg, rays, gold
  flavour: Hush. They can hear through the shell.
  sect: shield
  symbols: [eye, planet, shield]
  worships: Yig
  players: 5

# The Low Tide Lodge: mostly Eye, then Planet

- name: Net Mender
  icon: wave
  art: person, man, old, beard, wool-cap, grey jersey, net, sea, teal
  flavour: The holes are all torn from the inside.
  sect: tentacle
  symbols: [eye, planet, star]
  worships: Dagon

- name: Harbourmaster
  icon: wave
  art: person, man, moustache, peaked-cap, navy uniform, book, sea, teal
  flavour: He logs the arrivals that have no ships.
  sect: tentacle
  symbols: [eye, planet, shield]
  worships: Dagon
  abilities: {when: a cultist appears, if: at least 3 players, do: {terror: 1}}

- name: Fishwife
  icon: wave
  art: person, woman, plump, blue headscarf, teal apron, fish, sea, teal
  flavour: It is not a trade. It is a marriage.
  sect: tentacle
  symbols: [eye, planet, tentacle]
  worships: Dagon

- name: Cannery Foreman
  icon: wave
  art: person, man, square-jawed, bowler, white apron, hammer, sea, teal
  flavour: Do not read the label, and do not count the tins.
  sect: tentacle
  symbols: [eye, eye, planet]
  worships: Dagon

- name: Gold Assayer
  icon: wave
  art: person, man, bald, monocle, gold bow-tie, idol, sea, teal
  flavour: It comes up wet, and it never quite dries.
  sect: tentacle
  symbols: [eye, star, shield]
  worships: Dagon

- name: Ferryman
  icon: wave
  art: cultist, navy robe, lantern, mist, sea, teal
  flavour: Half fare, if you get off in the middle.
  sect: tentacle
  symbols: [eye, star, tentacle]
  worships: Dagon

- name: Oyster Girl
  icon: wave
  art: person, woman, orange braid, blue dress, dagger, sea, teal
  flavour: She holds her breath for a quarter of an hour, to be polite.
  sect: tentacle
  symbols: [planet, shield, tentacle]
  worships: Dagon
  players: 4

- name: Wrecker
  icon: wave
  art: person, man, beard, souwester, brown coat, lantern, sea, teal
  flavour: He is only sending them guests.
  sect: tentacle
  symbols: [eye, shield, tentacle]
  worships: Dagon
  players: 4

- name: Bath Attendant
  icon: wave
  art: person, man, bald, handlebar, white robe, key, tentacles, sea, teal
  flavour: The deep end has no tiles.
  sect: tentacle
  symbols: [eye, planet, planet]
  worships: Dagon
  players: 5

- name: Old Captain
  icon: wave
  art: person, man, old, white short, long-beard, white peaked-cap, navy coat, harpoon, sea, teal
  flavour: High collars, in all weathers.
  sect: tentacle
  symbols: [eye, eye, star]
  worships: Dagon
  players: 5

- name: Bride of the Reef
  icon: wave
  art: person, woman, green long, veil, white dress, tentacles, sea, teal
  flavour: Something borrowed, something blue.
  sect: tentacle
  symbols: [planet, star, tentacle]
  worships: Dagon
  players: 5

# The Thousand Faces: mostly Planet, then Star

- name: Lantern Lecturer
  icon: mask
  art: person, man, goatee, spectacles, brown suit, lantern, town, red
  flavour: The last slide is of this room, a little later.
  sect: eye
  symbols: [planet, star, shield]
  worships: Nyarlathotep

- name: Understudy
  icon: mask
  art: person, youth, mask, beret, red scarf, dagger, town, red
  flavour: He knows all of your lines.
  sect: eye
  symbols: [planet, star, tentacle]
  worships: Nyarlathotep

- name: Alderman
  icon: mask
  art: person, man, plump, moustache, top-hat, red furs, key, town, red
  flavour: Elected unopposed. There had been opponents.
  sect: eye
  symbols: [planet, star, eye]
  worships: Nyarlathotep

- name: Society Hostess
  icon: mask
  art: person, woman, gold waves, headband, domino, red dress, bottle, town, red
  flavour: At midnight everyone unmasks, and then unmasks again.
  sect: eye
  symbols: [planet, planet, star]
  worships: Nyarlathotep

- name: Wireless Dealer
  icon: mask
  art: person, man, goggles, grey bow-tie, halo, town, red
  flavour: It gets stations that have not begun yet.
  sect: eye
  symbols: [planet, shield, tentacle]
  worships: Nyarlathotep

- name: Mesmerist
  icon: mask
  art: person, man, gaunt, goatee, black bow-tie, watch, eyes, town, red
  flavour: You have already agreed.
  sect: eye
  symbols: [planet, shield, eye]
  worships: Nyarlathotep

- name: Notary
  icon: mask
  art: person, man, old, bald, spectacles, black suit, book, town, red
  flavour: Just sign the black book, here and here.
  sect: eye
  symbols: [star, tentacle, eye]
  worships: Nyarlathotep
  players: 4

- name: Gossip Columnist
  icon: mask
  art: person, woman, bob, cloche, pink furs, letter, town, red
  flavour: Tomorrow's edition has your last words.
  sect: eye
  symbols: [planet, tentacle, eye]
  worships: Nyarlathotep
  players: 4
  abilities: {when: a cultist appears, do: {terror: 1}}

- name: Antiquary
  icon: mask
  art: person, man, old, beard, fez, white suit, idol, town, red
  flavour: He had it from the pharaoh personally.
  sect: eye
  symbols: [planet, star, star]
  worships: Nyarlathotep
  players: 5

- name: Twin
  icon: mask
  art: person, woman, braid, mask, grey dress, candle, town, red
  flavour: There was never another.
  sect: eye
  symbols: [planet, planet, shield]
  worships: Nyarlathotep
  players: 5

- name: Faceless Usher
  icon: mask
  art: cultist, mask, red peaked-cap, red uniform, letter, town, red
  flavour: Your seat has been kept for you.
  sect: eye
  symbols: [star, shield, eye]
  worships: Nyarlathotep
  players: 5

# The Green Moon: mostly Star, then Shield

- name: Reed Cutter
  icon: moon
  art: person, man, gold wide-hat, olive overalls, dagger, moon, blue
  flavour: The marsh is a city, if you know where to stand.
  sect: planet
  symbols: [star, shield, tentacle]
  worships: Bokrug

- name: Moon Dancer
  icon: moon
  art: person, woman, white long, blue dress, halo, moon, blue
  flavour: No music, no voice, and no bones to speak of.
  sect: planet
  symbols: [star, shield, eye]
  worships: Bokrug

- name: Eel Catcher
  icon: moon
  art: person, man, stubble, olive souwester, olive coat, snake, moon, blue
  flavour: He throws back the ones that plead.
  sect: planet
  symbols: [star, shield, planet]
  worships: Bokrug

- name: Almanac Printer
  icon: moon
  art: person, man, spectacles, flat-cap, navy apron, book, moon, blue
  flavour: Next year's is very thin.
  sect: planet
  symbols: [star, star, shield]
  worships: Bokrug

- name: Lock Keeper
  icon: moon
  art: person, man, beard, bowler, blue jersey, key, moon, blue
  flavour: He is letting the lake in, an inch a night.
  sect: planet
  symbols: [star, tentacle, eye]
  worships: Bokrug

- name: Lamplighter
  icon: moon
  art: person, man, top-hat, green scarf, staff, moon, blue
  flavour: His streets burn green.
  sect: planet
  symbols: [star, tentacle, planet]
  worships: Bokrug

- name: Dowser
  icon: moon
  art: person, woman, old, wild, brown shawl, staff, moon, blue
  flavour: The rod points up.
  sect: planet
  symbols: [shield, eye, planet]
  worships: Bokrug
  players: 4

- name: Mourner
  icon: moon
  art: person, woman, black veil, black dress, umbrella, moon, blue
  flavour: She grieves for a people ten thousand years dead, and she blames you.
  sect: planet
  symbols: [star, eye, planet]
  worships: Bokrug
  players: 4

- name: Mist Walker
  icon: moon
  art: person, man, grey fedora, grey coat, mist, moon, blue
  flavour: The fog follows him like a dog.
  sect: planet
  symbols: [star, shield, shield]
  worships: Bokrug
  players: 5

- name: Idol Bearer
  icon: moon
  art: cultist, blue robe, idol, moon, blue
  flavour: It is heavier after every feast.
  sect: planet
  symbols: [star, star, tentacle]
  worships: Bokrug
  players: 5

- name: Doom Scrawler
  icon: moon
  art: person, man, gaunt, white wild, grey robe, brush, moon, blue
  flavour: One word, on every altar in town.
  sect: planet
  symbols: [shield, tentacle, planet]
  worships: Bokrug
  players: 5
  abilities: {when: a cultist appears, do: {terror: 1}}
