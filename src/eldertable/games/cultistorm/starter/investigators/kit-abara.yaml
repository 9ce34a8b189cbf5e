name: Kit Abara
title: Telegram Rider
icon: letter
art: youth, dark, broad-nosed, eager, black cropped, blue flat-cap, red scarf, letter, town, orange
flavour: Nineteen, and knows every alley. Kit puts friends and Cultists just where the team wants them.
fights: melee

knowledge:
  - name: Flying Start
    flavour: The brakes went in April.
    abilities: [{bonus: free moves}, {gives: star or eye, if: moved}]
  - name: Wrong Address
    flavour: RITE MOVED STOP COME AT ONCE STOP BRING KNIFE
    abilities: [{use: {shift: a cultist, to: a location}}, {bonus: ranged}]
  - name: Ahead of the News
    flavour: Lately Kit arrives a little before setting out.
    abilities:
      - {when: you move, once_per: round, do: {draw: 2}}
      - bonus: free supports

deck:
  - name: Short Cut
    icon: run
    flavour: Through the laundry, over the wall, and mind the goose.
    symbol: star or tentacle
    combat: [{gives: any, if: moved}, {bonus: free moves}]
    copies: 3
  - name: Urgent Wire
    icon: letter
    flavour: BEHIND YOU STOP
    symbol: eye
    combat: {gives: [planet, star or tentacle]}
    copies: 2
  - name: Lead Them a Dance
    icon: footsteps
    flavour: Robes are no good for running.
    symbol: planet or star
    support: {shift: a cultist elsewhere, to: here}
    combat: [{bonus: ranged}, {gives: shield or eye}]
    copies: 2
  - name: Good News for Once
    icon: heart
    flavour: GIRL STOP SEVEN POUNDS STOP USUAL NUMBER OF EVERYTHING
    symbol: shield
    search: 1
    support: {heal: 2}
    optional: {move: you, to: a location elsewhere}
    copies: 2
  - name: Special Delivery
    icon: crate
    flavour: Sign here. No, I would not shake it.
    symbol: tentacle
    support:
      choose:
        - do: {gain_symbols: shield or eye or planet}
        - do: {search: 1}
    copies: 2
  - name: On the Handlebars
    icon: wind
    flavour: Shut your eyes if it helps. Kit does.
    symbol: eye or tentacle
    unique: yes
    support: [{move: you, to: a location elsewhere}, {draw: 1}]
  - name: Knock Them Flat
    icon: lightning
    flavour: Kit did ring the bell.
    symbol: shield
    unique: yes
    combat: [{bonus: ignore cultist die}, {bonus: ignore location symbol}]
  - name: Rouse the Street
    icon: whistle
    flavour: Kit has brought them all bad news, and they open the door anyway.
    symbol: any
    unique: yes
    support: {activate: here}
    optional: {heal: 1}
