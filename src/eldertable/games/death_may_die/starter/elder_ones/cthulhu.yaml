name: Cthulhu
icon: tentacles
art: green sleeper, sea
flavour: It comes to you, and the sea comes with it. Stand together, and keep your feet dry.
story: >
  All month the town has had the same dream: green stone, wrong angles, a door the size of a
  harbour. Tonight the cellars are filling with salt water, and the dream has started without you.
victory: >
  Cthulhu has gone back under. Tonight the whole town will dream of different things.
defeat: >
  Cthulhu is awake, and nobody will need to dream of it again.

cultist:
  icon: cultist
  art: cultist, red robe, dagger, green
  flavour: They smell of low tide, and they are so happy.
  health: 2
  dice: {black: 1, green: 1}

minions:
  - name: Star-Spawn
    icon: squid
    art: spawn, green, stars
    flavour: A small copy, in the way that a wave is a small copy of the sea.
    health: 6
    dice: {black: 2, green: 2}
    figures: 2
    abilities: {when: you are attacked, if: an elder sign, do: {put: floodwater, on: here}}

tokens:
  - name: Floodwater
    plural: Floodwater
    icon: wave
    flavour: It is ankle deep, and you cannot see your ankles.
    count: 8
    abilities:
      - {when: end of turn, if: it here, do: {stress: 1}}
      - {when: you rest, if: it here, do: {remove: it}}

stages:
  - name: The Dreamer
    advance:
      - {put: floodwater, on: here}
      - {summon: cultist, at: nearest gate}
  - name: The Door Opens
    story: >
      The water on the floor draws back, all of it, toward one wall. The wall turns out to have been
      a door. What you take for the dark behind it is only the part that fits.
    health: 13
    dice: {black: 2, green: 2}
    appears: nearest gate
    reveal: {put: floodwater, on: elder one}
    end_of_turn: {move: elder one, toward: you, spaces: 1}
    abilities: {when: you would wound an enemy, against: elder one with floodwater, do: {prevent: 1}}
  - name: A Mountain Walks
    story: >
      It comes apart like fog, and you have time to cheer. Then the fog closes up again, and gets to
      its feet. Until now it had been kneeling.
    health: 14
    dice: {black: 1, green: 1}
    reveal: {summon: star-spawn, at: elder one}
    end_of_turn: {put: floodwater, on: elder one without floodwater}
    advance: {take_wounds: 1, who: each investigator with floodwater}
  - name: The Stars Are Right
    story: >
      Overhead, one small star slides a finger's width to the left and clicks into place. Every tide
      in the world stops where it is. For the first time tonight, it looks down to see who has been
      doing this.
    health: 14
    dice: {black: 1}
    reveal: [{lose_sanity: 2, who: everyone}, {summon: cultist, at: elder one, count: 2}]
    end_of_turn: {mend: elder one with floodwater, wounds: 2}

mythos:
  - name: The Same Dream
    flavour: You blink, and for that long you are at the bottom of the sea.
    summoning: yes
    effect: {pay: {stress: 2}, or_else: {lose_sanity: 1}}
    summon: {enemy: cultist, gate: blue}
  - name: Rising Damp
    art: street, teal
    flavour: The wallpaper is sweating brine.
    summoning: yes
    effect:
      - {put: floodwater, on: each gate without floodwater}
  - name: The Chant Carries
    art: procession, green
    flavour: You do not know the language. You know the next line.
    summoning: yes
    effect: {move: each cultist, toward: nearest investigator, spaces: 1}
    summon: {enemy: cultist, gate: red}
  - name: Something Surfaces
    flavour: The puddle bulges.
    summoning: yes
    effect: {move: each star-spawn, toward: you, spaces: 2}
    summon: {enemy: star-spawn, gate: yellow}
  - name: Undertow
    art: flood, green
    flavour: The floor is level and dry, and it is pulling you out to sea.
    summoning: yes
    effect: {move: you, toward: nearest floodwater, spaces: 1}
  - name: Wrong Angles
    flavour: The corner of the room goes on for longer than the room does.
    effect:
      - roll: []
        need: 2
        or_else: {place: you, at: nearest gate}
  - name: Baptism
    art: cultist, teal, sea
    flavour: They hold each other under, and come up stronger.
    effect:
      - {mend: each enemy other than the elder one, wounds: 1}
    summon: [{enemy: cultist, gate: yellow}, {enemy: cultist, gate: blue}]
  - name: The Sleeper Turns Over
    art: lighthouse, green
    flavour: Every glass in the county rings once.
    effect:
      - {stress: 1, who: everyone}
      - {move: elder one, toward: you, spaces: 1}
