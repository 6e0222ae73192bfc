from web_admin.rendering.lesson_plans import plan_html


def test_a_page_that_no_game_offers_is_not_found(web):
    for path in ("/games/no-entry/phone", "/games/chess/study", "/lessons/chess"):
        assert web.call("GET", path, web.teacher).status_code == 404


def test_a_lesson_plan_has_nothing_that_the_page_would_block_or_lose(tmp_path):
    plan = tmp_path / "plan.md"
    plan.write_text("See [the rules](../games/x.md). <script>\n\n| a |\n|--:|\n| 1 |\n")
    shown = plan_html(plan)
    assert "See the rules. &lt;script&gt;" in shown
    assert "<td>1</td>" in shown
