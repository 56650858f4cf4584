"""The receipt store, the hashes and the statistics, called directly in a browser."""

import hashlib
import hmac

import pytest

from games.fairness.dice import seat_commitment

SERVER, RIVAL, OTHER = "a" * 64, "b" * 64, "c" * 64


@pytest.fixture
def page(new_page, site):
    page = new_page()
    page.goto(f"http://club.test:{site.port}/import/")
    return page


def call(page, module, name, *arguments):
    run = "async ([module, name, args]) => (await import(`/static/js/${module}.js`))[name](...args)"
    return page.evaluate(run, [module, name, list(arguments)])


def receipts(page, name, *arguments):
    return call(page, "fairness/receipts", name, *arguments)


def published(mine, server=SERVER):
    return {"server": server, "seats": [RIVAL, mine]}


def test_a_seed_is_released_under_one_set_of_commitments_only(page):
    mine = receipts(page, "commit", "m", 1)
    assert receipts(page, "release", "m", 1, published(OTHER)) is None
    assert receipts(page, "receiptFor", "m") is None

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    assert receipts(other_tab, "commit", "m", 1) == mine
    seed = receipts(other_tab, "release", "m", 1, published(mine))
    assert seat_commitment("m", 1, seed) == mine

    page.reload()
    assert receipts(page, "release", "m", 1, published(mine, server=OTHER)) is None
    assert receipts(page, "release", "m", 1, published(mine)) == seed
    for dice in ([3, 1], [3, 1], [6, 6]):
        receipts(page, "noteRoll", "m", 1, 4, dice)
    assert receipts(page, "receiptFor", "m")["rolls"] == [[1, 4, 3, 1], [1, 4, 6, 6]]


def test_a_receipt_that_cannot_be_kept_takes_its_seed_with_it(page):
    mine = receipts(page, "commit", "m", 1)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    assert receipts(page, "release", "m", 1, published(mine))
    assert receipts(page, "release", "m", 1, published(mine, server=OTHER)) is None
    assert receipts(page, "release", "n", 1, published(receipts(page, "commit", "n", 1)))
    page.reload()
    assert receipts(page, "release", "m", 1, published(mine, server=OTHER)) is None


def test_the_store_keeps_only_the_newest(page):
    kept = page.evaluate("""async () => {
      const { commit, release, allReceipts } = await import("/static/js/fairness/receipts.js");
      for (let number = 1; number <= 305; number++) {
        Date.now = () => number;
        const mine = await commit(`m${number}`, 0);
        release(`m${number}`, 0, { server: mine, seats: [mine, mine] });
      }
      return [localStorage.length, allReceipts()[0].match, allReceipts().at(-1).match];
    }""")
    assert kept == [200 + 300, "m305", "m6"]


def test_the_fallback_hashes_agree_with_python_across_block_boundaries(page):
    texts = ["ñ" + "x" * length for length in range(140)]
    found = page.evaluate(
        """async (texts) => {
          const { hex, sha256, hmacSha256 } = await import("/static/js/fairness/hash.js");
          const both = async (text) => [hex(await sha256(text)), hex(await hmacSha256(text, text))];
          return crypto.subtle ?? Promise.all(texts.map(both));
        }""",
        texts,
    )
    assert found == [
        [hashlib.sha256(data).hexdigest(), hmac.new(data, data, "sha256").hexdigest()]
        for data in map(str.encode, texts)
    ]


def test_the_statistics(page):
    def tally(rolls, closed=None):
        return call(page, "verify/chance", "tally", [{"dice": d, "closed": closed} for d in rolls])

    every_roll = [[first, second] for first in range(1, 7) for second in range(1, 7)]
    even = tally(every_roll, closed=[4, 5, 6])
    assert [face["count"] for face in even["faces"]] == [12] * 6
    assert (even["doublets"]["count"], even["doublets"]["expected"]) == (6, pytest.approx(6))
    assert (even["entries"]["count"], even["entries"]["expected"]) == (27, pytest.approx(27))
    assert even["likelihood"] == pytest.approx(1)

    # The only count of doublets as unlikely as six in six is that one.
    doublets = tally([[die, die] for die in range(1, 7)])
    assert doublets["likelihood"] == pytest.approx(1 - (1 - 6**-6) ** 2)
    # Faces of 18, 18, 12, 12, 6 and 6 give chi-squared 12, whose tail is 0.034788.
    lopsided = tally([[1, 1]] * 6 + [[1, 2]] * 6 + [[2, 3]] * 12 + [[4, 5]] * 6 + [[4, 6]] * 6)
    assert lopsided["likelihood"] == pytest.approx(1 - (1 - 0.034788) ** 2, rel=1e-4)
