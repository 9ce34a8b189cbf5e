- name: The Same Dream
  icon: sleep
  flavour: At breakfast you each begin to tell it, and each stop.
  gems: 2
  effect: {suffer: 1, who: everyone}

- name: Sea Fret
  art: lighthouse, grey
  icon: fog
  flavour: You can just make out your hand. You hope that it is yours.
  gems: 2
  effect: {lasting: 2, abilities: [{cannot: search}, {demands: eye, against: a cultist}]}

- name: Torchlight Procession
  art: procession, violet
  icon: torch
  flavour: They have a permit.
  gems: 2
  effect: {spawn: 2, at: cultist marker}

- name: Sacrilege
  art: church, red
  icon: skull
  flavour: Your chalk marks have been corrected.
  gems: 2
  effect: {desecrate: a random location with trophies, trophies: 2}

- name: A Thin Place
  icon: door
  flavour: Nobody called it. It was simply leaning on the wall when the wall gave.
  gems: 3
  effect: {awaken: 1}

- name: Feeding Time
  art: ghoul, red, graves
  icon: claw
  flavour: The faithful form an orderly queue.
  gems: 2
  effect:
    if: a great old one
    then: {feed: each great old one}
    else: {spawn: 1, at: least crowded location}

- name: Sleepwalker
  art: woman, young, pale, haunted, long, white dress, candle, town
  icon: footsteps
  flavour: You wake with wet feet, in the second verse of a hymn.
  gems: 2
  effect:
    as: maddest investigator
    do: [{move: you, to: most crowded location}, {lasting: 1, who: you, abilities: {cannot: move}}]

- name: The Lines Are Cut
  art: telegraph, red
  icon: letter
  flavour: The operator says that your friend has never lived here.
  gems: 2
  effect: {lasting: 2, abilities: {cannot: be supported, if: alone}}

- name: Ill Luck
  icon: cat
  flavour: Every coin in town comes down on its edge.
  gems: 2
  effect: {lasting: 2, abilities: {bonus: pool dice, amount: -2}}

- name: Sleepless
  icon: clock
  flavour: The clock strikes three, and some hours later strikes it again.
  gems: 2
  effect: {lasting: 2, abilities: {bonus: hand size, amount: -1}}

- name: Eclipse
  icon: moon
  flavour: The moon is over there. That is something else.
  gems: 2
  effect: {lasting: 2, abilities: {demands: planet, against: a cultist}}

- name: Light Fingers
  icon: hand
  flavour: Your pocket is empty, and damp.
  gems: 2
  effect: {discard_items: 1, who: everyone}

- name: The Tithe
  icon: coin
  flavour: The collection plate comes round. It has a pulse.
  gems: 2
  effect:
    choose:
      - pay: {lose_trophies: 1, who: everyone}
      - do: {spawn: 1, at: most crowded location}

- name: Slow Fuse
  icon: hourglass
  flavour: The invitations say the day after tomorrow.
  gems: 2
  effect:
    lasting: 2
    then: {if: at least 6 cultists, then: {awaken: 1}}

- name: Whispering Campaign
  icon: sound
  flavour: It is nothing that you did not already think about yourself.
  gems: 2
  effect: {suffer: 2, who: sanest investigator}

- name: Something Looks Back
  art: mirrors, green
  icon: mirror
  flavour: Your reflection finishes shaving before you do.
  gems: 3
  effect: {suffer_permanent: yes, who: sanest investigator}

- name: The Streets Rearrange
  art: street, violet
  icon: map
  flavour: Second left, as always. It has never been the sea before.
  gems: 2
  effect:
    as: everyone
    do: {move: you, to: a random location}

- name: Martyrs
  icon: dagger
  flavour: They thank you as they fall. That is the part that stays with you.
  gems: 2
  effect:
    lasting: 2
    abilities:
      when: you defeat an enemy
      against: a cultist
      do: {pay: {discard: 1}, or_else: {suffer: 1}}

- name: Old Ground
  art: forest, olive
  icon: shovel
  flavour: They come back to the sealed places, and stand there, listening.
  gems: 3
  effect:
    if: a sealed location
    then: {spawn: 1, at: each sealed location}
    else: {terror: 1}

- name: False Dawn
  icon: sun
  flavour: For an hour the birds sing. Then you notice that it is rising in the north.
  gems: 2
  effect:
    - {heal: 1, who: everyone}
    - {lasting: 2, then: {terror: 1 per player}}
