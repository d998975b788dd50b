/**
 * The hash tables that give each different key a dense id. Not exported.
 *
 * <dl>
 *   <dt>intern
 *   <dd>To look a key up, and give it the next id if it is new.
 *   <dt>slot, home
 *   <dd>A place in the table; the slot at which the search for a hash starts.
 *   <dt>candidate
 *   <dd>An id whose slot has the hash that is sought. Its key may still differ.
 *   <dt>arena
 *   <dd>The pages that hold the bytes of all names.
 *   <dt>stage
 *   <dd>Up to 256 keys that are looked up together.
 *   <dt>prefetch
 *   <dd>To read memory only so that it is in the cache. Java has no instruction for it, so the
 *       values are added up into a field.
 * </dl>
 *
 * <p>Read {@link NameHashTable} first, for how a name is hashed and found. It stands on
 * {@link IdTable} (the slots) and {@code NameArena} (the bytes), and {@code BatchLookup} does its
 * work for a stage at once. {@link LongHashTable} is the same for numbers, and
 * {@link ObjectHashTable} for any objects.
 */
@NullMarked
package dev.solvekit.unionfind.intern;

import org.jspecify.annotations.NullMarked;
