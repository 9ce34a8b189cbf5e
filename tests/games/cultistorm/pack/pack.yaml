# These cards do as little as they can, so that a test shows only the rule or the card that it adds.
format: 1
game: cultistorm
name: Bare Boards

numbers: {terror_slots: 6, activation_slots: 5, final_act_gems: 5, trophies: 30, wards: 1}

# They take the board's places in order: Star, Shield, Tentacle, Eye, Planet.
locations:
  - {name: Abbey, abilities: &nothing {bonus: search, amount: 0}}
  - {name: Bridge, abilities: *nothing}
  - {name: Crypt, abilities: *nothing}
  - {name: Docks, abilities: *nothing}
  - {name: Estate, abilities: *nothing}

investigators:
  - name: Ada
    fights: melee
    knowledge: &knowledge
      - {name: Rumour, abilities: *nothing}
      - {name: Study, abilities: *nothing}
      - {name: Truth, abilities: *nothing}
    deck: &deck
      - {name: Star, symbol: star, combat: {gives: star}, copies: 9}
      - {name: Shield, symbol: shield, combat: {gives: shield}, copies: 6}
      - {name: Tentacle, symbol: tentacle, combat: {gives: tentacle}, copies: 4}
      - {name: Eye, symbol: eye, combat: {gives: eye}, copies: 4}
      - {name: Planet, symbol: planet, combat: {gives: planet}, copies: 4}
      - {name: Wild, symbol: any, combat: {gives: any}, copies: 9}
      - {name: Lens, symbol: eye, combat: {gives: eye}, search: 1, copies: 3}
      - {name: Balm, symbol: planet, support: {heal: 1}}
  - {name: Bo, fights: ranged, knowledge: *knowledge, deck: *deck}
  - {name: Cy, fights: melee, knowledge: *knowledge, deck: *deck}
  - {name: Di, fights: melee, knowledge: *knowledge, deck: *deck}
  - {name: Ed, fights: ranged, knowledge: *knowledge, deck: *deck}

great_old_ones:
  - {name: Cthulhu, sect: star, symbols: [star, shield, tentacle, eye, planet]}
  - {name: Yig, sect: shield, symbols: [shield, shield]}
  - {name: Dagon, sect: tentacle, symbols: [tentacle, tentacle]}
  - {name: Nyarlathotep, sect: eye, symbols: [eye, eye]}
  - {name: Bokrug, sect: planet, symbols: [planet, planet]}
  - {name: Azathoth, sect: eye, symbols: [star, star], wave: 2}
  - {name: Yog-Sothoth, sect: eye, symbols: [planet, planet], wave: 2}

items:
  - {name: Lamp, duration: permanent, abilities: *nothing, copies: 2}
  - {name: Rope, duration: permanent, abilities: *nothing}
  - {name: Map, duration: permanent, abilities: *nothing}
  - {name: Ring, duration: permanent, abilities: {gives: shield}}
  - {name: Chalk, duration: discard, abilities: {gives: any}, copies: 2}
  - {name: Dagger, duration: remove, abilities: {gives: [any, any, any]}}
  - {name: Fright, duration: event, effect: {suffer: 1}, copies: 2}

terrors:
  - {name: Calm, gems: 3, effect: &lull {terror: 0}}
  - {name: Dusk, gems: 3, effect: *lull}
  - {name: Hush, gems: 3, effect: *lull}
  - {name: Lull, gems: 3, effect: *lull}
  - {name: Mist, gems: 3, effect: *lull}
  - {name: Rain, gems: 3, effect: *lull}
  - {name: Omen, gems: 2, effect: *lull}

final_acts:
  - {name: Finale, effect: {awaken: 2}}
