# A dozen cards that use the rarer words together. It is laid over the test pack's House.
spaces:
  - {name: Room 7, at: [0, 1], to: Hall, holds: [lodger]}
  - {name: Hester's Room, at: [0, 2], to: Room 7, holds: [pass key, pass key]}

tokens:
  - name: Pass Key
    count: 4
    tradable: yes
    carried: {bonus: green dice, amount: 1 per your pass key up to 2, action: Decipher}
  - name: Damp Patch
    count: 4
    abilities:
      - {cannot: investigate, if: it here}
      - {cannot: take episode actions, action: Chant, if: it here}

monsters:
  - name: Lodger
    health: 5
    figures: 1
    dice: {black: 1 + 1 per 2 wounds on it, green: 1 per damp patch there}
    abilities:
      - {cannot: move enemies}
      - when: you keep a roll against you
        do: {convert: all, from: elder signs, into: tentacles, forced: yes}

mythos:
  - name: The Rent Is Due
    effect:
      - as: whoever holds the most pass keys
        do: {pay: {drop: one of your pass keys}, or_else: {lose_sanity: half your stress}}
      - {put: damp patch, on: the space with the most investigators}
  - name: A Bell Rings Below
    effect:
      - {stress: half the distance to Room 7 rounded down}
      - {move: each investigator on a threshold, toward: Hester's Room, spaces: 2}
  - name: Lights Out
    summoning: yes
    effect:
      - {put: pass key, on: whoever has the fewest items}
      - {roll_against: {black: 1 per your pass key}, who: each investigator holding a pass key}

discoveries:
  - name: The Linen Press
    effect: {choose: [{do: {claim: Camp Bed}}, {pay: {stress: 1}, do: {claim: Night Porter}}]}
    left:
      name: Camp Bed
      type: item
      abilities: [{bonus: rest among enemies}, {bonus: free rests, if: just before a threshold}]
    right:
      name: Night Porter
      type: companion
      health: 2
      abilities:
        - {when: you would be attacked, whose: an ally here, optional: yes, do: take_the_attack}
        - {when: you would take wounds, if: taken for an ally, do: {prevent: half that many}}
  - name: The Lost Property Box
    effect: {choose: [{do: {claim: Smoked Glasses}}, {do: {claim: Diving Boots}}]}
    left:
      name: Smoked Glasses
      type: item
      abilities:
        when: you keep an attack roll
        pay: {stress: 1}
        do: {convert: 1 + 1 per threshold up to 3, from: [tentacles, blanks]}
    right:
      name: Diving Boots
      type: item
      abilities:
        - {cannot: be moved}
        - {bonus: run spaces, amount: -1}
        - {bonus: free attacks, if: you have the most wounds}
  - name: The Tea Trolley
    effect: {choose: [{do: {claim: Flask}}, {do: {claim: Meat Hook}}]}
    left:
      name: Flask
      type: item
      abilities:
        - {bonus: free trades}
        - when: you trade
          once_per: turn
          do: {rest: yes, who: the ally here with the most stress}
    right:
      name: Meat Hook
      type: item
      abilities:
        - {bonus: free episode actions, action: Decipher, if: on a threshold}
        - pay: {discard: this card}
          use:
            for_each: the monster within 1 with the most remaining health
            do: {deal_wounds: half its remaining health, to: it}
