def test_smoke(under_way, clock):
    host, a, b = under_way("Ada", "Bo")
    a.crack(1)
    b.play("1111")
    print(host.room, a.room)
    clock.advance(seconds=240)
    print(host.room, b.room)
    assert host.player.post(host.path + "/successor").status_code == 201
    print(a.player.read("/rooms"), a.player.read(a.path + "/door"), a.player.get(a.path + "/qr.svg"))
