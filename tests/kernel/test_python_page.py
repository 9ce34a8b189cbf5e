import doctest


def test_the_examples_in_the_docs_run_as_shown(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "python.md").read_text(encoding="utf-8")
    # A closing fence would otherwise be read as part of the last expected output.
    examples = doctest.DocTestParser().get_doctest(
        page.replace("```", "\n"), {}, "python.md", "", 0
    )

    failed, attempted = doctest.DocTestRunner().run(examples)

    assert (failed, attempted) == (0, page.count(">>> "))
