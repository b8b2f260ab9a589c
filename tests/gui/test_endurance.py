from tests.endurance import RandomUser


def test_a_random_user_meets_no_fault(user, tmp_path):
    stranger = RandomUser(user.window, 0, tmp_path)
    stranger.endure(300)
    assert len(stranger.seen) > 15
