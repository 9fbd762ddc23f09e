"""The preview and the confirmation of a restore, on the page of all classes."""

from playwright.sync_api import expect

from cardschool.backups import class_backup
from cardschool.classes.register import Register
from cardschool.store import Store
from tests.browser.test_everyone import check
from tests.classes.test_backups import answer_more, class_with_work
from tests.classes.test_serving import answers
from tests.tools.browsing import CARDSCHOOL, running, tap


def test_a_teacher_sees_what_a_restore_changes_and_can_cancel_or_confirm(page, tmp_path):
    register, group = Register(Store()), class_with_work(names=["<b>Ada</b>", "Bo", "Cy"])
    ada, bo, cy = group.learners
    class_backup.back_up(Store(), group, file := tmp_path / "3B.sqlite3")
    answer_more(ada, 12)
    register.reissue(bo)
    register.remove(cy)
    (damaged := tmp_path / "cut.sqlite3").write_bytes(file.read_bytes()[:9000])
    preview = page.locator("#restore-preview")

    def choose(backup):
        page.locator("#backup").set_input_files(backup)
        tap(page, "See what will change")

    with running([*CARDSCHOOL, "serve"]) as server:
        page.goto(f"{server.url}/classes")
        choose(damaged)
        expect(page.get_by_role("status")).to_contain_text("“cut.sqlite3” is not a Cardschool backup")
        choose(file)
        expect(preview).to_contain_text("“<b>Ada</b>” loses newer work: 12 answers.")
        check(page, "en")
        tap(page, "Cancel")
        expect(preview).to_be_hidden()
        assert answers(ada) == 14
        choose(file)
        expect(preview).to_be_visible()
        answer_more(bo)
        tap(page, "Restore")
        expect(preview.get_by_role("alert")).to_contain_text("changed since the preview")
        tap(page, "Restore")
        expect(page.get_by_role("status")).to_contain_text("“3B” has been restored.")
        assert [answers(each) for each in group.learners] == [2, 2, 2]
        choose(file)
        expect(page.get_by_role("status")).to_contain_text("There is nothing to restore.")
    page.problems[:] = [each for each in page.problems if "400" not in each]
