from tests.server.harness import ok


def who(browser, url=""):
    return ok(browser.get(f"{url}/api/me"))["player"]["id"]


def test_two_servers_on_one_host_keep_a_cookie_each_whatever_their_ports(server, serve, sqlite_url):
    browser, other = server.client(), serve(sqlite_url, games=("breakthrough",))
    here, there = (ok(browser.post(f"{each.url}/api/players"))["id"] for each in (server, other))
    other.stop()
    moved = serve(sqlite_url, games=("breakthrough",))
    assert (who(browser), who(browser, moved.url)) == (here, there)


def test_use_renews_the_cookie(server):
    browser = server.client()
    given = browser.post("/api/players").headers["set-cookie"]
    assert "Max-Age=34560000" in given and browser.get("/api/me").headers["set-cookie"] == given
    assert "set-cookie" not in server.guest().get("/api/me").headers


def test_the_cookie_of_the_first_release_still_opens_its_guest(server):
    guest, browser = server.guest(), server.client()
    browser.cookies.set("issen", guest.token, domain="127.0.0.1")
    assert who(browser) == guest.id
    assert dict(browser.cookies) == {server.services.cookie.name: guest.token}


def test_that_cookie_is_left_alone_if_it_is_another_servers(server):
    browser = server.client()
    browser.cookies.set("issen", "theirs", domain="127.0.0.1")
    guest = ok(browser.post("/api/players"))["id"]
    assert who(browser) == guest and browser.cookies["issen"] == "theirs"
