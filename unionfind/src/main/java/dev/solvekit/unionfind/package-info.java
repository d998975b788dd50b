/**
 * Disjoint sets, also called union-find: say which pairs belong together, and get the groups.
 *
 * <dl>
 *   <dt>element
 *   <dd>One of the things that are grouped: an int, a long, a name or an object.
 *   <dt>group
 *   <dd>The elements that some chain of unions links. They are its <i>members</i>, and their number
 *       is its <i>size</i>.
 *   <dt>label
 *   <dd>A group's least member. It does not depend on the order of the unions.
 *   <dt>root
 *   <dd>The member that stands for a group inside the sets. It does depend on that order, and no
 *       method shows it.
 *   <dt>name
 *   <dd>A string, held as UTF-8.
 *   <dt>id, index
 *   <dd>A number from 0, given out in order of first appearance. A {@link StringInterner} gives
 *       each name an id; {@link KeyedDisjointSets} give each element an index in the same way.
 *   <dt>row, space
 *   <dd>A row is a record's names, which it joins. Each column has an id space, and equal text is
 *       one name only within a space.
 *   <dt>degree, hub
 *   <dd>A name's degree is the number of different others that stand in a row with it. A hub has a
 *       high one. A name that joins nothing, by a list or by its degree, is <i>barred</i>.
 *   <dt>batch
 *   <dd>Many pairs in one call, with the same result as one call for each. It is worked off in
 *       <i>stages</i>: the memory that a stage will need is <i>prefetched</i>, so that the cache
 *       misses overlap instead of following one another.
 * </dl>
 *
 * <table>
 *   <caption>Which class to use</caption>
 *   <tr><td>{@link StringDisjointSets}<td>names
 *   <tr><td>{@link RecordLinker}<td>records of names, with hubs, chains and stable labels
 *   <tr><td>{@link LongDisjointSets}<td>any {@code long} ids
 *   <tr><td>{@link ObjectDisjointSets}<td>any objects; the components of a graph
 *   <tr><td>{@link IntDisjointSets}<td>dense ints from 0
 *   <tr><td>{@link RollbackDisjointSets}<td>ints, with unions that can be taken back
 *   <tr><td>{@link DifferenceDisjointSets}<td>ints, with known differences between members
 *   <tr><td>{@link ExplainedDisjointSets}<td>ints, with the unions that connect two of them
 *   <tr><td>{@link ValuedDisjointSets}<td>ints, with a value for each group
 *   <tr><td>{@link ConcurrentDisjointSets}<td>ints, shared by many threads without locks
 * </table>
 *
 * <p>To read the source, start with {@code Forest}, which is the union-find itself, and
 * {@link IntDisjointSets} on it. {@link KeyedDisjointSets} puts a hash table in front of the
 * forest. The tables are in the package {@code intern}: a name is hashed in
 * {@code intern.NameHashTable}.
 *
 * <p>For records, read {@link RecordLinker}, which numbers names with {@code IdSpaces} and may keep
 * rows in a {@code RowLog}; then {@link RecordGroups}, whose hubs and chains are in
 * {@code RowGraph}.
 */
@NullMarked
package dev.solvekit.unionfind;

import org.jspecify.annotations.NullMarked;
