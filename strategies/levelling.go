package strategies

// levelBoxes works out where claims items go if each is taken from a currently
// largest box: every larger box comes down to level, and then the first spare of
// those at that level lose one more. The boxes must hold more than claims items in all.
func levelBoxes(boxes []int, claims int) (level, spare int) {
	// Sharing the claims among the boxes above a lower bound gives a better one.
	for {
		total, count := 0, 0
		for _, size := range boxes {
			if size >= level {
				total += size
				count++
			}
		}
		next := (total - claims + count - 1) / count
		if next <= level {
			return level, claims - (total - count*level)
		}
		level = next
	}
}
