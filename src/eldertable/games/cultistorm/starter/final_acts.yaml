- name: The Sky Comes Off
  icon: lightning
  flavour: It lifts at one corner, like the lid of a pot.
  story: >
    A line of light runs along the horizon, all the way round. Then the sky lifts at one corner,
    like the lid of a pot. Something has come to see whether you are done.
  victory: >
    The sky comes down again, a little out of true. The Pole Star is over the gasworks now, and the
    pilots will need new charts. Nobody in Saltmarrow takes the lid off anything without knocking.
  defeat: >
    The sky is set down somewhere out of the way. The slates go up first, then the boats, then the
    people who ran out to look. It is all done quite gently, and nothing is left on the sides.
  effect: {awaken: 2}

- name: The Last Spring Tide
  icon: wave
  flavour: The almanac gives the hour of high water. It gives none for the ebb.
  story: >
    The almanac gives the hour of high water, and none for the ebb. The pages after that are blank,
    and damp. Down at the quay, the boats are already looking in at the bedroom windows.
  victory: >
    The water stands at the top step of the chapel for as long as you can hold your breath. Then it
    drops an inch. They will cut a line in the stone there, with the date, and tell visitors that it
    was the wind.
  defeat: >
    High water comes at eleven minutes past four, exactly as printed. The street lamps stay lit for
    some time underneath it. At twelve minutes past, it is still coming.
  abilities:
    - {demands: tentacle, against: a cultist unsealed}
    - {demands: planet, against: a cultist unsealed, if: at least 3 players}
  rounds: 3

- name: Herald and King
  icon: crown
  flavour: The first is only here to hold the door. You find that you are past being afraid.
  story: >
    The first one comes up the high street, stops, and stands aside. It takes you a moment to
    understand that a thing of that size is holding a door. You find that you are past being afraid.
  victory: >
    The door swings shut on the hem of the King's robe. The piece that is left covers most of the
    market square, and has to be burnt in sections. No second visit is announced.
  defeat: >
    The King enters, and is announced. The name takes nine days to say. Saltmarrow kneels for the
    first syllable, and is not needed for the rest.
  effect: [{heal: 1, who: everyone}, {awaken: 1}, {awaken: 2}]
  abilities: {gives: any, against: a great old one}

- name: The Town Converts
  icon: cultist
  flavour: One by one the windows go dark, and the neighbours come out singing.
  story: >
    One by one the windows go dark, and the neighbours come out singing. There is the doctor, and
    there is the woman who taught you to read. They have brought a spare robe, in your size.
  victory: >
    The hymn breaks off in the middle of a word. Four thousand people stand in the street in their
    nightclothes, each hoping that somebody else will speak first. It is never mentioned, and the
    choir is disbanded.
  defeat: >
    They do not hurt you. They stand round you in the rain, singing patiently, and leave a gap in
    the harmony. Toward morning you notice that it has been filled.
  abilities:
    when: end of round
    do:
      - {spawn: 1, at: least crowded location}
      - if: at least 3 players
        then: {repeat: 2, do: {spawn: 1, at: least crowded location}}
      - {suffer: 1, who: each investigator unsealed}
  lost_when: at least 11 cultists
