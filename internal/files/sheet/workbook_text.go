package sheet

import "bytes"

// The limits on a workbook's text, of which excelize makes several copies.
const (
	// maxTokenBytes bounds a tag, or a text as XML spells it.
	maxTokenBytes = 1 << 20
	// maxStoredText is for all the parts together.
	maxStoredText = 16 << 20
	// maxRowBytes is low because a row is built whole.
	maxRowBytes = 1 << 20
	// An escape, such as _x000D_, stands for one character. At each, excelize copies all of the text before it.
	maxEscapes = 2000
	// maxEscapeWork is in bytes copied, and escapeCost is what finding one escape is worth in those.
	maxEscapeWork, escapeCost = 256 << 20, 1 << 10
)

// textSize is what it costs to read one cell's text, or one shared text.
type textSize struct{ bytes, underscores, xs int }

func (t *textSize) add(piece []byte) {
	t.bytes += len(piece)
	t.underscores += bytes.Count(piece, []byte("_"))
	t.xs += bytes.Count(piece, []byte("x"))
}

// escapes returns the most that the text can have. An escape may be split between runs, so only its letters are counted.
func (t *textSize) escapes() int { return min(t.underscores/2, t.xs) }

// sharedUse is the number of the shared text that a cell names, and the cell's row, counted through all the tabs.
type sharedUse struct{ row, shared int }

// workbookText is what reading the text of every cell adds up to.
type workbookText struct {
	stored, shown int
	escapeWork    int64
	// rowBytes has the text of each row that has any.
	rowBytes map[int]int
	// shared is the size of each shared text, and uses the one that each cell names.
	shared []textSize
	uses   []sharedUse
}

// show counts a text once for a cell that shows it.
func (w *workbookText) show(row int, text textSize) error {
	if text.bytes == 0 {
		return nil
	}
	w.shown += text.bytes
	w.rowBytes[row] += text.bytes
	w.escapeWork += int64(text.escapes()) * int64(text.bytes+escapeCost)
	if w.shown > maxStoredText || w.rowBytes[row] > maxRowBytes || text.escapes() > maxEscapes || w.escapeWork > maxEscapeWork {
		return errTooIntricate
	}
	return nil
}

// showShared counts the shared texts, which may be listed after the cells that name them.
func (w *workbookText) showShared() error {
	for _, use := range w.uses {
		if use.shared < 0 || use.shared >= len(w.shared) {
			return errNotWorkbook
		}
		if err := w.show(use.row, w.shared[use.shared]); err != nil {
			return err
		}
	}
	return nil
}
