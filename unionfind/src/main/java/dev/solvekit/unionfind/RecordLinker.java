package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static dev.solvekit.unionfind.Batches.PAIRS_PER_STAGE;
import static dev.solvekit.unionfind.IdSpaces.NONE;

import dev.solvekit.unionfind.intern.Capacity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Links records that share an id: each row joins all its names.
 *
 * <pre>{@code
 * RecordLinker linker =
 *     RecordLinker.create(RecordRules.over("customer", "email", "phone").keepingRows());
 * linker.add("c1", "ann@example.org", "");
 * linker.add("c2", "ann@example.org", "555 0100");
 * linker.add("c3", "", "555 0100");
 * RecordGroups groups = linker.finish();
 * groups.labelOf("c3"); // Optional[c1]
 * groups.why("c1", "c3").orElseThrow(); // the rows 0, 1 and 2
 * }</pre>
 *
 * <p>Rows are numbered from 0 in the order of the calls. Names are compared exactly, and held by a
 * {@link StringInterner} for each space, whose rules and limits apply; an empty name is a missing
 * value. A row takes close to constant time for each field, and is forgotten unless the rules keep
 * rows, so that memory follows the names. Not thread-safe.
 */
public final class RecordLinker {
  private static final int PENDING_CELLS = 1024;

  private final RecordRules rules;
  private final int width;
  private final IdSpaces spaces;
  private final Forest forest;
  private final @Nullable RowLog log;
  private final EarlierLabels earlierLabels = new EarlierLabels();

  /** For each space, the names that the rules ignore. */
  private final StringInterner[] namesToIgnore;

  private final BitSet ignored = new BitSet();

  /** Rows that arrive one by one wait here, and so are linked at the speed of a batch. */
  private final RecordBatch pending;

  private boolean isFinished;

  // Working space.
  private int[] ids = {};
  private int[] cells = {};
  private final int[] stage;

  private RecordLinker(RecordRules rules) {
    this.rules = rules;
    this.width = rules.width();
    this.spaces = new IdSpaces(rules.spaces().size());
    this.forest = new Forest(spaces::compare);
    this.log = rules.keepsRows() ? new RowLog(width) : null;
    this.stage = new int[2 * Math.max(PAIRS_PER_STAGE, width)];
    this.pending = RecordBatch.create(rules);
    this.namesToIgnore = new StringInterner[rules.spaces().size()];
    for (int space = 0; space < namesToIgnore.length; space++) {
      namesToIgnore[space] = StringInterner.create();
      rules.ignoredIn(space).forEach(namesToIgnore[space]::intern);
    }
  }

  /** Returns a linker with no rows. */
  public static RecordLinker create(RecordRules rules) {
    return new RecordLinker(rules);
  }

  /** Adds a row, with one name for each column of the rules. */
  public void add(CharSequence... row) {
    batchWithRoom().add(row);
  }

  /**
   * Adds a row that joins its names only if {@code score} is at least the rules' least, which NaN
   * never is. Its names count either way.
   */
  public void addScored(double score, CharSequence... row) {
    batchWithRoom().addScored(score, row);
  }

  /**
   * Adds a member of an earlier result, with the label and size of its group. An earlier group
   * stays together, but for the names that now join nothing. Such rows add to no degree.
   */
  public void addEarlier(CharSequence member, CharSequence label, int groupSize) {
    batchWithRoom().addEarlier(member, label, groupSize);
  }

  /** Adds the rows of a batch that was made with this linker's rules. */
  public void addAll(RecordBatch batch) {
    checkArgument(batch.rules() == rules, "the batch was made with other rules");
    linkPending();
    link(batch);
  }

  /** Returns the groups. After this the linker takes no more calls. */
  public RecordGroups finish() {
    linkPending();
    isFinished = true;
    KeptRows kept = log == null ? null : joinAll(log);
    return new RecordGroups(rules, spaces, forest, earlierLabels, kept);
  }

  private KeptRows joinAll(RowLog rows) {
    KeptRows kept = new KeptRows(rows, spaces, ignored);
    if (rules.capsDegree()) {
      kept.barred.or(kept.graph().elementsOver(rules.degreeCap()));
    }
    rows.forEachPage((page, rowCount, firstRow) ->
        join(page, rowCount, kept.barred, row -> rows.isEarlier(firstRow + row)));
    return kept;
  }

  private RecordBatch batchWithRoom() {
    if (isFinished || pending.size() * width >= PENDING_CELLS) {
      linkPending();
    }
    return pending;
  }

  private void linkPending() {
    checkState(!isFinished, "this linker is finished");
    link(pending);
    pending.clear();
  }

  private void link(RecordBatch batch) {
    int rowCount = batch.size();
    if (log != null) {
      log.checkRoom(rowCount);
    }
    if (cells.length < rowCount * width) {
      cells = new int[Capacity.grown(cells.length, (long) rowCount * width)];
      ids = new int[cells.length];
    }
    Arrays.fill(cells, 0, rowCount * width, NONE);
    for (int space = 0; space < namesToIgnore.length; space++) {
      intern(space, batch.namesOf(space), batch.cellsOf(space));
    }
    forest.growTo(spaces.bound());
    for (int row = 0; row < rowCount; row++) {
      note(row * width, batch.kindOf(row));
    }
    if (log == null) {
      join(cells, rowCount, ignored, row -> batch.kindOf(row) > 0);
    }
  }

  /** Puts each name's element into its cell. */
  private void intern(int space, NameBatch names, int[] cellOfName) {
    int firstNewId = spaces.interner(space).size();
    spaces.internAll(space, names, ids);
    for (int i = 0; i < names.size(); i++) {
      cells[cellOfName[i]] = spaces.elementOf(space, ids[i]);
    }
    for (int i = 0; i < names.size() && namesToIgnore[space].size() > 0; i++) {
      if (ids[i] >= firstNewId
          && namesToIgnore[space]
              .idOf(names.bytes(), names.bounds()[i], names.lengthOf(i))
              .isPresent()) {
        ignored.set(cells[cellOfName[i]]);
      }
    }
  }

  /** Does what its kind asks for with the row that starts at {@code cells[start]}. */
  private void note(int start, int kind) {
    if (kind == RecordBatch.IDLE) {
      Arrays.fill(cells, start, start + width, NONE);
    } else if (kind != RecordBatch.JOINS && rules.keepsLabels() && cells[start + 1] != NONE) {
      earlierLabels.add(spaces.idOf(cells[start + 1]), kind);
    }
    if (log != null) {
      log.add(cells, start, kind > 0);
    }
  }

  private void join(int[] rows, int rowCount, BitSet barred, IntPredicate isEarlier) {
    if (!barred.isEmpty()) {
      replaceBarredLabels(rows, rowCount, barred, isEarlier);
    }
    int rowsPerStage = Math.max(1, PAIRS_PER_STAGE / (width - 1));
    for (int row = 0; row < rowCount; row += rowsPerStage) {
      int end = Math.min(rowCount, row + rowsPerStage);
      forest.unionStage(stage, stagePairs(rows, row * width, end * width, barred), null, 0);
    }
  }

  /** An earlier group must not fall apart because it happened to be labelled by a hub. */
  private void replaceBarredLabels(
      int[] rows, int rowCount, BitSet barred, IntPredicate isEarlier) {
    for (int row = 0; row < rowCount; row++) {
      int label = row * width + 1;
      if (isEarlier.test(row) && rows[label] != NONE && barred.get(rows[label])) {
        rows[label] = spaces.standInFor(rows[label]);
      }
    }
    forest.growTo(spaces.bound());
  }

  /** Pairs each row's first element that is not barred with the others, and returns the count. */
  private int stagePairs(int[] rows, int start, int end, BitSet barred) {
    int size = 0;
    int first = NONE;
    for (int cell = start, column = 0; cell < end; cell++) {
      int element = rows[cell];
      if (element != NONE && !barred.get(element)) {
        if (first == NONE) {
          first = element;
        } else {
          stage[size++] = first;
          stage[size++] = element;
        }
      }
      if (++column == width) {
        column = 0;
        first = NONE;
      }
    }
    return size / 2;
  }
}
