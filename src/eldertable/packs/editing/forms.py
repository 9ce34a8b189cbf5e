"""A form for each kind of card, effect and ability, made from the models that read packs."""

from collections import Counter
from copy import deepcopy
from typing import Any

from eldertable.packs.building import CardPack
from eldertable.packs.editing import labels
from eldertable.packs.editing.fields import fields_of
from eldertable.packs.editing.schemas import EditorForm, FormField, Forms, Input, Phrasing
from eldertable.packs.editing.suggestions import spellings
from eldertable.packs.language.abilities import Ability, Bonus
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.grammar import capital, indefinite, sentence
from eldertable.packs.language.terms import Noun, Stat
from eldertable.packs.model import Model
from eldertable.packs.tools.descriptions import Form, Key, Value, anchor, title_of

_SET_BY_THE_EDITOR = ("format", "game")


def forms_of(starter: CardPack[Any]) -> Forms:
    maker = _FormMaker(starter)
    described = maker.fields.description
    return Forms(
        {form_id(form.model): maker.card(form) for form in described.cards},
        maker.steps(described.effects),
        maker.steps(described.abilities),
    )


def form_id(model: type[Model]) -> str:
    return anchor(title_of(model))


class _FormMaker:
    def __init__(self, starter: CardPack[Any]) -> None:
        self.fields, self._starter = fields_of(starter), starter
        self._tools = starter.design_tools()
        self._examples: dict[type, str] = {}
        uses: list[Effect | Ability] = [*starter.effects.values(), *starter.abilities.values()]
        self._uses = Counter(map(type, uses))
        for use in sorted(uses, key=lambda use: len(use.text())):
            self._examples.setdefault(type(use), sentence(use.text().rstrip(".")))

    def card(self, form: Form) -> EditorForm:
        is_top = form.model is self._starter.model
        return EditorForm(
            form_id(form.model),
            labels.card_title(form.title),
            "" if is_top else labels.plain(form.meaning, self.fields.keys),
            self._fields(form),
            {} if is_top else self._blank(form),
        )

    def steps(self, forms: list[Form]) -> list[EditorForm]:
        """Those that the starter box uses most come first."""
        return [self._step(form) for form in sorted(forms, key=lambda f: -self._uses[f.model])]

    def _step(self, form: Form) -> EditorForm:
        return EditorForm(
            form.title,
            labels.step_title(form.title),
            labels.plain(form.meaning, self.fields.keys),
            self._fields(form),
            self._blank(form),
            self._examples.get(form.model, ""),
            self._tools.only_under.get(form.model, ()),
            self._tools.search_words.get(form.model, ""),
        )

    def _fields(self, form: Form) -> list[FormField]:
        """Less those that leave nothing to decide."""
        fixed = (k.word for k in form.keys if k.value.kind == "choice" and len(k.value.choices) < 2)
        hidden = {*_SET_BY_THE_EDITOR, *fixed} - {form.title, "name"}
        keys = [key for key in form.keys if key.word not in hidden]
        if form.model is self._starter.model:
            order = [*self._tools.captions.get(form.model, ())]
            keys.sort(key=lambda key: order.index(key.word) if key.word in order else -1)
        return [self._field(form, key) for key in keys]

    def _field(self, form: Form, key: Key) -> FormField:
        takes, value = self._input(key.value), key.value.item or key.value
        if issubclass(form.model, Ability):
            for choice in takes.choices:
                choice.meaning = self._reads(key.word, choice.value)
        if key.word == "with_starter":
            lists = ["all", *self.fields.lists]
            takes.item = Input("choice", choices=[Phrasing(w, labels.label_of(w)) for w in lists])
        given = (self._tools.captions.get(model, {}).get(key.word) for model in form.model.__mro__)
        label, help = next(filter(None, given), ("", ""))
        if key.word == form.title:
            label = label or labels.keyword_label(key.word, value)
        label, help = label or labels.label_of(key.word), help or labels.help_for(form, key)
        default = "" if key.value.cards else key.default
        return FormField(
            key.word, label, labels.plain(help, self.fields.keys), takes, key.required, default
        )

    def _input(self, value: Value) -> Input:
        return Input(
            value.kind,
            self._input(value.item) if value.item else None,
            value.least,
            value.most,
            [Phrasing(str(choice)) for choice in value.choices],
            form_id(value.model) if value.model else "",
        )

    def _reads(self, key: str, word: str) -> str:
        """How one of the language's own words reads on a card."""
        language = self._starter.language
        match key:
            case "when":
                return capital(language.windows[word].yours)
            case "bonus":
                bonus = Bonus.model_validate({"bonus": word}, context=language)
                bonus.amount.link(self._tools.names)
                return bonus.text()
            case "cannot":
                return capital(language.prohibitions[word])
            case "on":
                return capital(language.occasions[word])
        return ""

    def _blank(self, form: Form, number: int = 0) -> dict[str, Any]:
        given = deepcopy(self._tools.blanks.get(form.model, {}))
        name = f"New {form.title} {number or ''}".strip()
        blank = {
            key.word: name if key.word == "name" else self._least(key.value)
            for key in form.keys
            if key.required or key.word == form.title
        }
        return blank | given

    def _least(self, value: Value, number: int = 0) -> Any:
        """The plainest thing that a field can say. Steps and names are for the author to choose."""
        terms = [(word, term) for word, term in spellings(self._tools.names) if not term.needs]
        if value.item:
            length = 0 if value.item.kind in ("effect", "ability") else value.least or 0
            return [self._least(value.item, n + 1 if length > 1 else 0) for n in range(length)]
        if value.model:
            return self._blank(self.fields.forms[value.model], number)
        match value.kind:
            case "number" | "amount":
                return str(max(1, value.least or 0))
            case "keyword" | "yes-no":
                return "yes"
            case "choice":
                return value.choices[0]
            case "condition":
                return next((w for w, t in terms if isinstance(t, Stat) and not t.plural), "")
            case "selector":
                nouns = [(w, t) for w, t in terms if isinstance(t, Noun) and not t.id]
                for sort in value.sorts or ("enemy",):
                    for word, noun in nouns:
                        if noun.sort == sort:
                            return indefinite(word) if noun.plural else word
        return ""
