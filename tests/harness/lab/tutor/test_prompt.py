from harness.lab.tutor import prompt


def test_the_tutors_prompt_is_short_whatever_it_is_given():
    long = "word " * 20_000
    asked = prompt.prompt("Why?", goal=long, hints=[long] * 9, screen=long + "the end", earlier=(long, long))
    assert len(asked) < 3000
    assert asked.endswith("the end\n```\n\nWhy?")
