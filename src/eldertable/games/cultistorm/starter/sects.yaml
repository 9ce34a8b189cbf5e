- name: The Waxworks
  icon: candle
  flavour: The new exhibits are very lifelike, and several people are missing. Each makes trouble while it stands.
  great_old_one:
    name: Rhan-Tegoth
    icon: insect
    art: gold insect, orange, arches
    flavour: The placard says that it is wax. The placard is in its handwriting.
    story: >
      The big exhibit at the end of the gallery has been dusted every day for eleven years. Tonight
      it unhooks the velvet rope, steps through, and hooks it up again behind.
    sect: eye
    symbols: [eye, eye, star, tentacle, planet]
    abilities: {cannot: reroll}
  cultists:
    - name: The Proprietor
      icon: mask
      art: person, man, handlebar, top-hat, violet bow-tie, candle, arches, orange
      flavour: He would love to do your head.
      sect: eye
      symbols: [eye, star, shield]
      worships: Rhan-Tegoth
      abilities: {demands: eye, against: a cultist there}

    - name: The Ticket Girl
      icon: person
      art: person, woman, gold bob, red peaked-cap, red uniform, cards, arches, orange
      flavour: Admission is a shilling. She has never been asked the other price.
      symbols: [eye, planet, tentacle]
      worships: Rhan-Tegoth
      abilities: {when: a cultist appears, do: {terror: 2}}

    - name: The Wax Bride
      icon: ghost
      art: person, woman, mask, veil, white dress, candle, arches, orange
      flavour: Under the first face there is a real one.
      symbols: [star, star, planet]
      worships: Rhan-Tegoth
      abilities: {when: you defeat an enemy, do: {suffer: 1}}

    - name: The Modeller
      icon: palette
      art: person, man, goatee, beret, white apron, dagger, arches, orange
      flavour: He works from life, for as long as it lasts.
      symbols: [shield, tentacle, eye]
      worships: Rhan-Tegoth
      abilities: {when: end of round, do: {suffer: 1, who: each investigator there}}

    - name: The Night Porter
      icon: lantern
      art: person, man, old, moustache, peaked-cap, black coat, lantern, arches, orange
      flavour: He counts the figures at closing, and is pleased when there are more.
      symbols: [planet, shield, tentacle]
      worships: Rhan-Tegoth
      abilities: {bonus: pool dice, amount: -1}

    - name: The Barker
      icon: sound
      art: person, man, plump, gold bowler, red suit, bell, arches, orange
      flavour: Step inside, step inside. Your feet are already doing it.
      sect: tentacle
      symbols: [tentacle, star, eye]
      worships: Rhan-Tegoth
      players: 4
      abilities: {when: a cultist appears, do: {spawn: 1, at: least crowded location}}

    - name: Your Own Likeness
      icon: mirror
      art: person, youth, mask, fedora, brown coat, pistol, arches, orange
      flavour: It is better than you at standing still, and it is practising the rest.
      sect: planet
      symbols: [planet, eye, shield]
      worships: Rhan-Tegoth
      players: 5
      abilities: {cannot: support, if: you there}
