import re
from pathlib import Path

from playwright.sync_api import expect

from games.formats.mat import MAX_BYTES, read_match
from tests.formats.matches import SAMPLE, SAMPLE_PATH

DROP = """([text, size]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text.padEnd(size)], "match.mat"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_upload_download_and_delete(new_page):
    page = new_page()
    page.goto("/import/")
    page.get_by_label("Choose a file").set_input_files(SAMPLE_PATH)
    expect(page.locator(".import-picker")).to_contain_text("sample.mat")
    page.get_by_role("button", name="Open it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Iñaki vs Bo Li")
    replay = page.url
    with page.expect_download() as download:
        page.get_by_role("link", name="Download .mat").click()
    assert read_match(Path(download.value.path()).read_bytes()).score == [5, 4]

    page.goto("/import/")
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("button", name="Keep it").click()
    page.get_by_role("link", name="Iñaki vs Bo Li").click()
    expect(page.locator("#moves [aria-current]")).to_be_visible()
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("button", name="Delete the match").click()
    expect(page.get_by_text("None yet.")).to_be_visible()
    assert page.request.get(replay).status == 404


def test_a_dropped_file_opens_unless_it_is_too_large(new_page):
    page = new_page()
    page.goto("/import/")
    page.evaluate(DROP, [SAMPLE, MAX_BYTES + 1])
    expect(page.locator("#too-large")).to_be_visible()
    page.evaluate(DROP, [SAMPLE, 0])
    expect(page).to_have_url(re.compile("/replay/$"))


def test_a_pasted_id_opens_its_position(new_page):
    page = new_page()
    page.goto("/import/")
    page.get_by_label("Or paste").fill("9w4AALg3AAAAAA:QYmqABAAGAAE")
    page.get_by_role("button", name="Open it").click()
    expect(page).to_have_url(re.compile(r"/analysis/\?id=XGID%3D-CDB-"))
    expect(page.locator('.checker[data-seat="0"][data-place="2"]')).to_have_count(4)
