name: Yusuf Demir
title: Translator
icon: book
art: man, middle-aged, bronze, hook-nosed, haunted, black curls, beard, spectacles, brown bow-tie, book, shelves, violet
flavour: He reads eleven languages and regrets four. He fills his friends' hands with the right cards.
fights: ranged

knowledge:
  - name: Marginalia
    flavour: The last reader's notes grow larger toward the end.
    abilities: {bonus: hand size}
  - name: Reading Circle
    flavour: It is safer if each takes only one line.
    abilities:
      - {when: you support, once_per: round, do: {draw: 1, who: that ally}}
      - {when: you gain knowledge, whose: an ally, do: {heal: 1, who: everyone}}
  - name: The Mother Tongue
    flavour: All the others turn out to be mispronunciations of it.
    abilities: {gives: [any, any]}

deck:
  - name: The Right Word
    icon: scroll
    flavour: With the stress on the second scream.
    symbol: eye or star
    combat: {gives: any}
    copies: 3
  - name: Cross-Reference
    icon: book
    flavour: See also. See also. Do not see also.
    symbol: planet
    support: [{draw: 2}, {discard: 1}]
    copies: 2
  - name: You Had It Before
    icon: brain
    flavour: Third page, where you spilled the tea.
    symbol: tentacle or planet
    search: 1
    support: {recall: 1}
    copies: 2
  - name: Kind Mistranslation
    icon: heart
    flavour: It says that all will be well. More or less. In places.
    symbol: shield
    support: {heal: 1 + 1 per knowledge}
    copies: 2
  - name: Read It Backwards
    icon: mirror
    flavour: A summoning is only a dismissal with the wrong end first.
    symbol: star
    combat: {gives: [eye, tentacle, shield]}
    no_draw: yes
    copies: 2
  - name: Errata
    icon: tally
    flavour: For "open", read "on no account open".
    symbol: eye or tentacle
    unique: yes
    support: [{discard: 2}, {draw: 3}]
  - name: Shared Glossary
    icon: letter
    flavour: He has made everyone a copy, with tabs.
    symbol: planet
    unique: yes
    support: {heal: 1}
    optional: {draw: 1}
  - name: Their True Name
    icon: eye
    flavour: It is Gerald. He goes quite white.
    symbol: any
    no_draw: yes
    unique: yes
    support: [{suffer: 2}, {defeat: a cultist here}]
