package timebox.physics.jbox2d;

import java.util.Arrays;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/**
 * A world's contacts in an array, oldest first, which is JBox2D's linked list backwards. A pile's contacts do not fit in
 * the processor's cache. Along a list it must wait for each before it can ask for the next; from an array it fetches
 * many at once.
 */
final class ContactTable {
    private final ContactPartners partners;
    private @Nullable WorldContact[] slots = new WorldContact[64];
    private int size;
    private int gaps;
    private boolean outOfDate;

    ContactTable(ContactPartners partners) {
        this.partners = partners;
    }

    /** Returns the number of slots, gaps included. */
    int size() {
        return size;
    }

    /** Returns the contact in a slot, or null if it has been destroyed. */
    @Nullable
    WorldContact get(int slot) {
        return slots[slot];
    }

    void prefetch(int from, int to) {
        Prefetch.contacts(slots, from, to);
    }

    void add(WorldContact newest) {
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, 2 * size);
        }
        newest.slot = size;
        slots[size++] = newest;
        partners.add(newest.proxyA, newest.proxyB);
    }

    void remove(WorldContact contact) {
        if (!outOfDate) {
            slots[contact.slot] = null;
            gaps++;
            partners.remove(contact.proxyA, contact.proxyB);
        }
    }

    /** Notes that the list is about to be changed directly, so that the next {@link #refresh} reads it again. */
    void forget() {
        Arrays.fill(slots, 0, size, null);
        size = 0;
        gaps = 0;
        partners.clear();
        outOfDate = true;
    }

    /** Brings the table up to date with the list, and closes its gaps if there are many. Either may change every slot. */
    void refresh(@Nullable Contact newest) {
        if (outOfDate) {
            outOfDate = false;
            Contact oldest = newest;
            while (oldest != null && oldest.m_next != null) {
                oldest = oldest.m_next;
            }
            for (Contact contact = oldest; contact != null; contact = contact.m_prev) {
                add((WorldContact) contact);
            }
        } else if (gaps > size / 8) {
            closeGaps();
        }
    }

    private void closeGaps() {
        int kept = 0;
        for (int slot = 0; slot < size; slot++) {
            WorldContact contact = slots[slot];
            if (contact != null) {
                contact.slot = kept;
                slots[kept++] = contact;
            }
        }
        Arrays.fill(slots, kept, size, null);
        size = kept;
        gaps = 0;
    }
}
