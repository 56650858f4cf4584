import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from games.formats.files import MAX_FILE_BYTES
from games.formats.mat import read_match
from tests.formats.matches import SAMPLE, SAMPLE_PATH
from tests.formats.test_any_file import zipped
from tests.replay.test_importing import another

DROP = """([text, size]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text.padEnd(size)], "match.mat"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_upload_download_and_delete(new_page):
    page = new_page()
    page.goto("/import/")
    page.get_by_label("Choose files").set_input_files(SAMPLE_PATH)
    expect(page.locator(".import-picker")).to_contain_text("sample.mat")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Iñaki vs Bo Li")
    page.get_by_role("button", name="More", exact=True).click()
    replay = page.url
    with page.expect_download() as download:
        page.get_by_role("link", name="Download .mat").click()
    assert read_match(Path(download.value.path()).read_bytes()).score == [5, 4]

    page.goto("/import/")
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("button", name="Keep it").click()
    page.get_by_role("link", name="Iñaki vs Bo Li").click()
    expect(page.locator("#moves [aria-current]")).to_be_visible()
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("button", name="Delete the match").click()
    expect(page.get_by_text("None yet.")).to_be_visible()
    assert page.request.get(replay).status == 404


def test_a_dropped_file_opens(new_page):
    page = new_page()
    page.goto("/import/")
    page.evaluate(DROP, [SAMPLE, 0])
    expect(page).to_have_url(re.compile("/replay/$"))


def test_a_dropped_folder_is_refused_with_its_reason(new_page, tmp_path):
    page = new_page()
    page.goto("/import/")
    (tmp_path / "match.mat").write_text(SAMPLE)
    data = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    devtools = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": data})
    expect(page.locator("#refusal")).to_contain_text("Put it in a zip")


def choose(page, files):
    listed = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files]
    page.get_by_label("Choose files").set_input_files(listed)
    page.get_by_role("button", name="Import", exact=True).click()


def test_an_archive_larger_than_one_request_survives_a_lost_piece_and_comes_back(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto("/import/")
    page.route("**/batches/*/1/", lambda route: route.abort(), times=1)
    photos = {"photo.jpg": b"\xff\xd8" + bytes(2_000_000)}
    matches = {f"2024/{number}.mat": another(number) for number in range(3)}
    archive = zipped(matches | photos | {"video": bytes(MAX_FILE_BYTES + 1)}, zipfile.ZIP_STORED)
    choose(page, [("season.zip", archive), ("again.mat", another(0).encode())])
    counts = page.locator("#batch-counts")
    expect(page.locator("#batch-note")).to_have_text("Finished.", timeout=120_000)
    expect(counts).to_have_text("Imported: 3Already there: 1Not imported: 2")

    page.get_by_role("link", name="Your imported matches").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all my matches").click()
    with zipfile.ZipFile(download.value.path()) as back:
        assert [read_match(back.read(name)).score for name in back.namelist()] == [[5, 4]] * 3


def test_sending_again_after_a_long_outage_goes_on_with_the_same_batch(new_page):
    page, posted = new_page(), []
    page.add_init_script("const wait = setTimeout; setTimeout = (work) => wait(work)")
    page.goto("/import/")
    page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))
    page.route("**/batches/*/1/", lambda route: route.abort(), times=8)
    choose(page, [("photo.jpg", b"\xff\xd8" + bytes(600_000)), ("one.mat", another(7).encode())])
    expect(page.locator("#refusal")).to_contain_text("Check your connection")
    page.get_by_role("button", name="Import", exact=True).click()
    page.wait_for_url("**/batches/*/")
    assert [url.split("/")[-2] for url in posted] == ["batches", "0", *["1"] * 9]


def test_too_many_files_are_refused_before_they_are_sent(new_page):
    page = new_page()
    page.goto("/import/")
    choose(page, [(f"{number}.mat", b"x") for number in range(1001)])
    expect(page.locator("#refusal")).to_contain_text("more than 1000 files")
    expect(page.locator(".import-picker")).to_contain_text("1001 files")


def test_a_pasted_id_opens_its_position(new_page):
    page = new_page()
    page.goto("/import/")
    page.get_by_label("Or paste").fill("9w4AALg3AAAAAA:QYmqABAAGAAE")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page).to_have_url(re.compile(r"/analysis/\?id=XGID%3D-CDB-"))
    expect(page.locator('.checker[data-seat="0"][data-place="2"]')).to_have_count(4)
