"""What both co-ops share: packs of cards, and the language that they are written in.

`reading/` turns a folder or a zip into plain data, and `building` makes a pack of that.
`model`, `terms`, `selectors`, `amounts` and `conditions` are the language's words, and `effects`,
`control` and `abilities` its sentences. `play`, `in_play` and `windows` run them in a game.
`workshop/` is for those who design packs.
"""
