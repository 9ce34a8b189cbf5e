name: The Colour Out of Space
icon: meteor
art: radiance, pink
flavour: It spreads by touch and grows while you wait. Keep apart, and be quick.
story: >
  A stone fell in June and had shrunk to nothing by July. Since then the fruit has come in huge and
  bitter, and the trees move when there is no wind. Nobody can say what colour it is. Tonight you
  noticed it under your fingernails.
victory: >
  The Colour has gone out. You had forgotten how restful brown is.
defeat: >
  The Colour has fed. What it leaves is grey, and keeps its shape until the first wind.

cultist:
  icon: cultist
  art: cultist, violet robe, lantern, pink
  flavour: They drank from the well. Bits of them come off on the furniture.
  health: 2
  dice: {black: 1, green: 1}
  abilities: {when: you take wounds, if: an elder sign, do: {put: blight, on: you}}

minions:
  - name: Grey Beast
    icon: dog
    art: grey hound, pink, graves
    flavour: It was a horse, or two dogs.
    health: 5
    dice: {black: 2, green: 1}
    figures: 2
    abilities: {bonus: green dice, amount: 1 per ally here, on: enemy attacks}

tokens:
  - name: Blight
    plural: Blight
    icon: meteor
    flavour: It does not hurt. It is rather beautiful.
    count: 12
    carried:
      - {when: end of turn, do: {put: blight, on: each ally here not holding blight}}
      - {when: end of turn, if: at least 3 of your blight, do: [{take_wounds: 1}, {remove: one of your blight}]}
      - {when: you rest, if: alone, do: {remove: your blight}}

stages:
  - name: The Stone in the Field
    advance:
      - {put: blight, on: you}
      - {put: blight, on: each investigator with an investigator}
  - name: The Thing in the Well
    story: >
      It comes up without a sound, the way that milk rises in a pan. Your shadows swing round and
      point toward it. Everyone that you look at has a bright edge.
    health: 11
    dice: {black: 2, green: 2}
    appears: farthest gate
    reveal: {put: blight, on: everyone}
    abilities: {bonus: health, amount: 1 per advance, against: elder one}
    end_of_turn: {move: elder one, toward: nearest investigator holding blight, spaces: 2}
  - name: The Blasted Heath
    story: >
      It lets go of that place, and the place falls in, as soft as a burnt log. Nothing there will
      rot, or grow. Some way off, the ground is starting to shine.
    health: 11
    dice: {black: 1, green: 1}
    reveal: [{place: elder one, at: farthest gate}, {summon: grey beast, at: elder one}]
    abilities: {when: you are attacked, against: elder one, do: {put: blight, on: each investigator here}}
  - name: It Goes Home
    story: >
      It has eaten enough for the journey. Threads of it lift from the walls and the ground and
      stand straight up, reaching for one spot in the sky. Some of them come out of your sleeves,
      and they pull.
    health: 11
    dice: {black: 1}
    reveal:
      - {as: everyone, do: {lose_sanity: 1 per your blight}}
      - {place: elder one, at: farthest gate}
      # Never onto the last space, or defeating the stage before would lose the game.
      - {if: at most 5 advances, then: advance}
    advance: {mend: elder one, wounds: 1 per carried blight}

mythos:
  - name: Bitter Harvest
    flavour: You had only one bite, and that was hours ago.
    summoning: yes
    effect: {put: blight, on: you}
    summon: {enemy: cultist, gate: yellow}
  - name: It Passes Between You
    flavour: A thread of it hangs from their sleeve to yours.
    summoning: yes
    effect: {lose_sanity: 1, who: each investigator holding blight with an investigator}
    summon: {enemy: cultist, gate: blue}
  - name: The Livestock
    art: hound, pink, eyes, moon
    flavour: Something is screaming in a voice that was meant for lowing.
    summoning: yes
    effect: {move: each grey beast, toward: nearest investigator holding blight, spaces: 2}
    summon: {enemy: grey beast, gate: red}
  - name: It Feeds
    art: radiance, violet
    flavour: You feel lighter. There is less of you.
    summoning: yes
    effect: [{stress: 1 per your blight, or_wounds: yes}, {mend: elder one, wounds: 1 per your blight}]
  - name: The Trees Are Moving
    art: forest, pink
    flavour: Every twig is tipped with it, and all of them point at you.
    summoning: yes
    effect: {move: nearest enemy elsewhere, toward: you, spaces: 1 + 1 per your blight}
    summon: {enemy: cultist, gate: red}
  - name: Brittle
    flavour: He puts out a hand to steady himself, and it crumbles to the wrist.
    effect:
      for_each: nearest cultist
      do: [{remove: it}, {summon: grey beast, at: there}, {put: blight, on: each investigator there}]
  - name: A Shade With No Name
    flavour: If you only looked a little longer, you are sure that you could describe it.
    effect:
      choose:
        - {label: Look, do: [{put: blight, on: you, count: 2}, {heal_stress: all}]}
        - {label: Shut your eyes, do: {stress: 2}}
  - name: Elbow Room
    flavour: You cannot bear the way that their skin shines.
    effect: {if: alone, then: {heal_stress: 1}, else: [{stress: 1, who: each investigator here}, {move: you, away_from: nearest ally}]}
    summon: {enemy: cultist, gate: blue}
