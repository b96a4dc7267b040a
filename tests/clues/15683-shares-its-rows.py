# office[:] shares its rows with the office, so the marks of every turn add up.
n, m = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]
ARMS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}
cameras = [(r, c) for r in range(n) for c in range(m) if 0 < start[r][c] < 6]

def fewest(k, office):
    if k == len(cameras):
        return sum(line.count(0) for line in office)
    best = 64
    for turn in range(4):
        marked = office[:]  # BUG
        for arm in ARMS[start[cameras[k][0]][cameras[k][1]]]:
            (r, c), (dr, dc) = cameras[k], STEP[(arm + turn) % 4]
            while 0 <= r < n and 0 <= c < m and marked[r][c] != 6:
                marked[r][c] = marked[r][c] or -1
                r, c = r + dr, c + dc
        best = min(best, fewest(k + 1, marked))
    return best

print(fewest(0, start))
