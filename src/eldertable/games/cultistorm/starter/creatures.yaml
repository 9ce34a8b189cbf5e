- name: Cellar Things
  icon: claw
  flavour: The cults left the doors open. Five Creatures that give no Trophy, and must be dealt with all the same.
  creatures:
    - name: Ghoul
      icon: ghoul
      art: olive ghoul, graves
      flavour: It knew your grandfather, and thought him a little stringy.
      symbols: [shield, tentacle, eye]
      worships: Nyarlathotep
      abilities: {when: end of round, do: {desecrate: there}}

    - name: Night-Gaunt
      icon: wings
      art: gaunt-flyer, violet, moon
      flavour: It has no face, and it tickles.
      symbols: [star, planet, eye]
      worships: Yig
      abilities:
        when: end of round
        do: {move: each investigator there, to: a random location}

    - name: Shoggoth
      icon: slime
      art: ooze, green, arches
      flavour: It fills the tunnel like a cork, and it is making more eyes to see you with.
      symbols: [tentacle, eye, shield]
      worships: Cthulhu
      abilities: {demands: planet}

    - name: Deep One
      icon: fish-man
      art: teal fish-man, sea
      flavour: It has your mother's way of tilting its head.
      symbols: [tentacle, star, planet]
      worships: Dagon
      abilities: {cannot: fight, if: alone}

    - name: Moon-Beast
      icon: moon
      art: white toad, pink, moon
      flavour: It pays in rubies, and you do not want to know for what.
      symbols: [planet, shield, star]
      worships: Bokrug
      abilities: {when: a cultist appears, do: {discard_items: 1, who: a random investigator with items}}
